import type { JsonObject, ValueSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../document/path.ts';
import { ValueInput } from '../../ui/ValueInput.tsx';

interface FieldInputsProps {
  schemas: Record<string, ValueSchema>;
  values: JsonObject;
  /** Also gets the name of the field that changed. */
  onChange: (values: JsonObject, name: string) => void;
  /** The fields that are empty and may not be. Each asks for its value. */
  missing?: string[];
  /** What an empty box stands for, in place of its schema's default. */
  placeholderOf?: (name: string) => string;
}

/** One input for each named schema. */
export function FieldInputs({ schemas, values, onChange, missing = [], placeholderOf }: FieldInputsProps): ReactNode {
  return Object.entries(schemas).map(([name, schema]) => (
    <ValueInput
      key={name}
      label={schema.title ?? name}
      schema={schema}
      value={own(values, name)}
      placeholder={placeholderOf?.(name)}
      isMissing={missing.includes(name)}
      onChange={(value) => {
        const { [name]: _, ...others } = values;
        onChange(value === undefined ? others : { ...values, [name]: value }, name);
      }}
    />
  ));
}

/** The values that these schemas have a place for. */
export function pickFields(values: JsonObject, schemas: Record<string, ValueSchema>): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(schemas, name)));
}

/** Moves the focus to the first box of a form that asks for a value, once the form shows that it does. */
export function focusMissing(form: Element): void {
  requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
}
