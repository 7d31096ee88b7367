import type { ReactNode } from 'react';
import { Checkbox } from '../../../../ui/Checkbox.tsx';
import { ProblemsAt } from '../form/problems.tsx';
import type { Bound } from './basic.tsx';

export function SwitchControl({ slot, label, hint }: Bound<boolean> & { hint?: string }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <Checkbox label={label} hint={hint} checked={slot.value} onChange={slot.set} />
      <ProblemsAt path={slot.path} />
    </div>
  );
}
