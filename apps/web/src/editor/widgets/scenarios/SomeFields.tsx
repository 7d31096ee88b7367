import type { Json, JsonObject, ValueSchema } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { own } from '../../../document/path.ts';
import { withKey } from '../../../document/records.ts';
import { ValueInput } from '../../../ui/ValueInput.tsx';
import { blankValue } from '../../../ui/values.ts';
import { RemoveButton } from '../Card.tsx';
import { AddPicker } from './AddPicker.tsx';

interface SomeFieldsProps {
  /** The schema's required properties are always shown, and the user adds the others one by one. */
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
  // Edited fields are remembered, so that a field stays on screen while its box is emptied and typed in again.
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
          // Secret fields are shown unmasked, since a scenario's secrets are made up and are stored openly in the
          // document.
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
