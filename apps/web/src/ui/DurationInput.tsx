import { type ReactNode, useState } from 'react';
import { readDuration, UNIT_MS, UNITS, type Unit, unitFor } from './duration.ts';
import { NumberBox } from './NumberInput.tsx';
import { Select } from './Select.tsx';
import { useTypedNumber } from './use-typed-number.ts';

interface DurationInputProps {
  /** The label of the surrounding Field, which is used to name the drop-down of units. */
  label: string;
  /** The duration in milliseconds. */
  value: number | undefined;
  onChange: (ms: number | undefined) => void;
  /** The placeholder for an empty box: the default duration, or a text. */
  fallback?: number | string;
  /** The shortest duration allowed, in milliseconds. */
  min?: number;
  required?: boolean;
  /** The name of the box, where no Field gives it one. */
  'aria-label'?: string;
}

export function DurationInput({
  label,
  value,
  onChange,
  fallback,
  min = 1,
  required,
  ...named
}: DurationInputProps): ReactNode {
  const { typed, type, settle } = useTypedNumber(value, onChange);
  // The unit that the user chose is kept until something else changes the value.
  const [chosen, setChosen] = useState<{ unit: Unit; ms: number | undefined }>();
  const unit =
    chosen && chosen.ms === value ? chosen.unit : unitFor(value ?? (typeof fallback === 'number' ? fallback : 0));
  const text = typed?.text ?? (value === undefined ? '' : String(value / UNIT_MS[unit]));

  function enter(text: string, unit: Unit): void {
    setChosen({ unit, ms: type(text, readDuration(text, unit, { min, required })) });
  }

  return (
    <div className="flex items-start gap-1.5">
      <NumberBox
        {...named}
        className="flex-1"
        inputMode="decimal"
        required={required}
        placeholder={typeof fallback === 'number' ? String(fallback / UNIT_MS[unit]) : fallback}
        value={text}
        problem={typed?.problem}
        onBlur={settle}
        onChange={(next) => enter(next, unit)}
      />
      <Select
        aria-label={`${label}: unit`}
        className="w-24 shrink-0"
        value={unit}
        options={UNITS.map((one) => ({ value: one, label: one }))}
        onChange={(next) => enter(text, next)}
        onBlur={settle}
      />
    </div>
  );
}
