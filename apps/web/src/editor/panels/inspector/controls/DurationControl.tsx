import type { ReactNode } from 'react';
import { DurationInput } from '../../../../ui/DurationInput.tsx';
import { type Bound, FieldAt } from './basic.tsx';

export function DurationControl({
  slot,
  label,
  hint,
  ...input
}: Bound<number | undefined> & { fallback?: number | string; min?: number; required?: boolean }): ReactNode {
  return (
    <FieldAt path={slot.path} label={label} hint={hint}>
      <DurationInput label={label} value={slot.value} onChange={slot.type} {...input} />
    </FieldAt>
  );
}
