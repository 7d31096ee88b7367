import { type ReactNode, useState } from 'react';
import { UNIT_MS, UNITS, type Unit, unitFor } from './duration.ts';
import { NumberInput } from './NumberInput.tsx';
import { Select } from './Select.tsx';

interface DurationInputProps {
  /** That of the Field around it, to name the unit's drop-down. */
  label: string;
  /** In milliseconds. */
  value: number | undefined;
  onChange: (ms: number | undefined) => void;
  /** What applies while the box is empty: a duration, or words. */
  fallback?: number | string;
  /** The least duration, in milliseconds. */
  min?: number;
  required?: boolean;
}

export function DurationInput({ label, value, onChange, fallback, min = 1, required }: DurationInputProps): ReactNode {
  // The amount and unit stay as entered until the value changes from elsewhere.
  const [entered, setEntered] = useState<{ amount: number | undefined; unit: Unit; ms: number | undefined }>();
  const best = unitFor(value ?? (typeof fallback === 'number' ? fallback : 0));
  const { amount, unit } =
    entered && entered.ms === value ? entered : { amount: value && value / UNIT_MS[best], unit: best };

  function enter(amount: number | undefined, unit: Unit): void {
    const ms = amount === undefined ? undefined : Math.max(min, Math.round(amount * UNIT_MS[unit]));
    setEntered({ amount, unit, ms });
    if (ms !== value) onChange(ms);
  }

  return (
    <div className="flex items-start gap-1.5">
      <NumberInput
        className="flex-1"
        min={0}
        required={required}
        placeholder={typeof fallback === 'number' ? String(fallback / UNIT_MS[unit]) : fallback}
        value={amount}
        onChange={(next) => enter(next, unit)}
      />
      <Select
        aria-label={`${label}: unit`}
        className="w-24 shrink-0"
        value={unit}
        options={UNITS.map((one) => ({ value: one, label: one }))}
        onChange={(next) => enter(amount, next)}
      />
    </div>
  );
}
