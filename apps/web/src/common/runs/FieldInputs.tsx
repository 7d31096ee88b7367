import { currencyOf, type JsonObject, type ValueSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../document/path.ts';
import { pick, withKey } from '../../document/records.ts';
import { ValueInput } from '../../ui/ValueInput.tsx';

interface FieldInputsProps {
  schemas: Record<string, ValueSchema>;
  values: JsonObject;
  /** Receives the new values, and the name of the field that changed. */
  onChange: (values: JsonObject, name: string) => void;
  /** The required fields that are empty. Each of them asks for a value. */
  missing?: string[];
  /** Gives the placeholder for a field's empty box. Without it the box shows only a currency, and never a default. */
  placeholderOf?: (name: string) => string;
}

function unitOf(schema: ValueSchema): string {
  const currency = currencyOf(schema);
  return currency && !schema.enum ? `Amount in ${currency.code}` : '';
}

/** Shows one input for each named schema. */
export function FieldInputs({ schemas, values, onChange, missing = [], placeholderOf }: FieldInputsProps): ReactNode {
  return Object.entries(schemas).map(([name, schema]) => (
    <ValueInput
      key={name}
      label={schema.title ?? name}
      schema={schema}
      value={own(values, name)}
      placeholder={placeholderOf?.(name) || unitOf(schema)}
      isMissing={missing.includes(name)}
      onChange={(value) => onChange(withKey(values, name, value), name)}
    />
  ));
}

/** Keeps only the values that have a schema in `schemas`. */
export function pickFields(values: JsonObject, schemas: Record<string, ValueSchema>): JsonObject {
  return pick(values, (name) => Object.hasOwn(schemas, name));
}

/** Focuses the first input of a form that is marked as missing, once the form has rendered that mark. */
export function focusMissing(form: Element): void {
  requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
}
