import { type ReactNode, useState } from 'react';
import { grouped } from '../../../../common/digits.ts';
import { Checkbox } from '../../../../ui/Checkbox.tsx';
import { Field } from '../../../../ui/Field.tsx';
import { NumberInput, type NumberInputProps } from '../../../../ui/NumberInput.tsx';
import { type Option, Select } from '../../../../ui/Select.tsx';
import { TextArea } from '../../../../ui/TextArea.tsx';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useEarlierValues } from '../form/earlier.ts';
import { notesOf, ProblemsAt, useProblems } from '../form/problems.tsx';
import { type Path, required, type Slot } from '../form/slot.ts';

export interface Labels {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  aside?: ReactNode;
}

export interface Bound<Value> extends Labels {
  slot: Slot<Value>;
}

/** A Field that shows the diagnostics at `path`. */
export function FieldAt({ path, children, ...labels }: Labels & { path: Path; children: ReactNode }): ReactNode {
  return (
    <Field {...labels} {...notesOf(useProblems(path))} className="flex-1">
      {children}
    </Field>
  );
}

export function Pair({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 items-start gap-2">{children}</div>;
}

export function TextControl({
  slot,
  placeholder,
  long,
  mono,
  ...labels
}: Bound<string> & { placeholder?: string; long?: boolean; mono?: boolean }): ReactNode {
  const Input = long ? TextArea : TextInput;
  return (
    <FieldAt path={slot.path} {...labels}>
      <Input value={slot.value} onChange={slot.type} placeholder={placeholder} mono={mono} />
    </FieldAt>
  );
}

type NumberOptions = Pick<
  NumberInputProps,
  'placeholder' | 'min' | 'above' | 'max' | 'integer' | 'required' | 'autoFocus' | 'currency'
>;

export function NumberControl({ slot, label, hint, ...input }: Bound<number | undefined> & NumberOptions): ReactNode {
  return (
    <FieldAt path={slot.path} label={label} hint={hint}>
      <NumberInput value={slot.value} onChange={slot.type} format={grouped} {...input} />
    </FieldAt>
  );
}

/** Edits an optional count. */
export function CountControl(props: Bound<number | undefined> & NumberOptions): ReactNode {
  return <NumberControl integer min={1} placeholder="No limit" {...props} />;
}

export function RequiredCountControl({ slot, ...props }: Bound<number> & NumberOptions): ReactNode {
  return <NumberControl integer required min={1} slot={required(slot)} {...props} />;
}

export function SelectControl<Value extends string>({
  slot,
  options,
  ...labels
}: Bound<Value> & { options: readonly Option<Value>[] }): ReactNode {
  return (
    <FieldAt path={slot.path} {...labels}>
      <Select value={slot.value} onChange={slot.set} options={options} />
    </FieldAt>
  );
}

export function SwitchControl({ slot, label, hint }: Bound<boolean> & { hint?: string }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <Checkbox label={label} hint={hint} checked={slot.value} onChange={slot.set} />
      <ProblemsAt path={slot.path} />
    </div>
  );
}

/** Switches an optional value on and off. It starts as `initial`, and later comes back as it was. */
export function PresenceControl<Value>({
  slot,
  label,
  initial,
}: Bound<Value | undefined> & { initial: Value }): ReactNode {
  const switchMode = useEarlierValues<Value>([...slot.path, 'presence']);

  function setPresent(isPresent: boolean): void {
    const earlier = switchMode(String(!isPresent), slot.value, String(isPresent));
    slot.set(isPresent ? (earlier === undefined ? initial : earlier) : undefined);
  }

  return <Checkbox label={label} checked={slot.value !== undefined} onChange={setPresent} />;
}

/** Edits a list of texts, one per line. Blank lines can be typed, but are not stored. */
export function LinesControl({ slot, placeholder, ...labels }: Bound<string[]> & { placeholder?: string }): ReactNode {
  const [typed, setTyped] = useState<{ text: string; lines: string[] }>();
  const stored = slot.value.join('\n');
  return (
    <FieldAt path={slot.path} {...labels}>
      <TextArea
        placeholder={placeholder}
        value={typed?.lines.join('\n') === stored ? typed.text : stored}
        onChange={(text) => {
          const lines = text
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean);
          setTyped({ text, lines });
          slot.type(lines);
        }}
      />
    </FieldAt>
  );
}
