import type { Json, JsonObject, ValueSchema } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { own } from '../../../document/path.ts';
import { withKey } from '../../../document/records.ts';
import { ValueInput } from '../../../ui/ValueInput.tsx';
import { blankValue } from '../../../ui/values.ts';
import { RemoveButton } from '../Card.tsx';
import { AddPicker } from './AddPicker.tsx';

interface SomeFieldsProps {
  /** Its required properties are always shown. The others are added one by one. */
  schema: ValueSchema;
  values: JsonObject;
  onChange: (values: JsonObject) => void;
  what: string;
}

export function SomeFields({
  schema: { properties = {}, required = [] },
  values,
  onChange,
  what,
}: SomeFieldsProps): ReactNode {
  // A field keeps its place while its box is emptied and typed in again.
  const [touched, setTouched] = useState<string[]>([]);
  const names = [...new Set([...Object.keys(properties), ...Object.keys(values)])];
  const isShown = (name: string): boolean =>
    required.includes(name) || touched.includes(name) || Object.hasOwn(values, name);

  function put(name: string, value: Json | undefined, keep: boolean): void {
    setTouched([...touched.filter((other) => other !== name), ...(keep ? [name] : [])]);
    onChange(withKey(values, name, value));
  }

  return (
    <>
      {names.filter(isShown).map((name) => (
        <ValueInput
          key={name}
          label={name}
          // A scenario's secrets are made up, and stand in the document for all to read.
          schema={{ ...own(properties, name), writeOnly: false }}
          value={own(values, name)}
          onChange={(value) => put(name, value, true)}
          aside={!required.includes(name) && <RemoveButton what={name} onRemove={() => put(name, undefined, false)} />}
        />
      ))}
      <AddPicker
        what={what}
        choices={names.filter((name) => !isShown(name)).map((value) => ({ value }))}
        onPick={(name) => put(name, blankValue(own(properties, name) ?? {}), true)}
      />
    </>
  );
}
