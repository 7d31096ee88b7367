import type { JsonObject, ValueSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../document/path.ts';
import { ValueInput } from '../../ui/ValueInput.tsx';

interface FieldInputsProps {
  schemas: Record<string, ValueSchema>;
  values: JsonObject;
  onChange: (values: JsonObject) => void;
}

/** One input for each named schema. */
export function FieldInputs({ schemas, values, onChange }: FieldInputsProps): ReactNode {
  return Object.entries(schemas).map(([name, schema]) => (
    <ValueInput
      key={name}
      label={schema.title ?? name}
      schema={schema}
      value={own(values, name)}
      onChange={(value) => {
        const { [name]: _, ...others } = values;
        onChange(value === undefined ? others : { ...values, [name]: value });
      }}
    />
  ));
}

/** The values that these schemas have a place for. */
export function pickFields(values: JsonObject, schemas: Record<string, ValueSchema>): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(schemas, name)));
}
