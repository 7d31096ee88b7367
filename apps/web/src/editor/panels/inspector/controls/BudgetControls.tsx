import type { Budget } from '@interlock/shared';
import type { ReactNode } from 'react';
import { at, type Slot } from '../form/slot.ts';
import { CountControl, Pair } from './basic.tsx';
import { DurationControl } from './DurationControl.tsx';

export function BudgetControls({ slot, defaultSteps }: { slot: Slot<Budget>; defaultSteps?: number }): ReactNode {
  return (
    <>
      <Pair>
        <CountControl label="Most steps" slot={at(slot, 'steps')} placeholder={String(defaultSteps ?? 'No limit')} />
        <CountControl label="Most tokens" slot={at(slot, 'tokens')} />
      </Pair>
      <DurationControl label="Most time" slot={at(slot, 'ms')} fallback="No limit" />
    </>
  );
}
