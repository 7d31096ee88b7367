import type { Budget } from '@interlock/shared';
import type { ReactNode } from 'react';
import { DurationInput } from '../../../../ui/DurationInput.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { at, type Slot } from '../form/slot.ts';
import { type Bound, CountControl, FieldAt, Pair } from './basic.tsx';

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

interface PaceProps {
  most: Slot<number | undefined>;
  timeout: Slot<number | undefined>;
}

/** Edits the concurrency limit and the timeout of a fan-out or a for-each. */
export function PaceSection({ most, timeout }: PaceProps): ReactNode {
  return (
    <Section title="Pace">
      <CountControl label="Most at once" placeholder="All" slot={most} />
      <DurationControl
        label="Time limit"
        hint="What is still waiting by then is dropped, and the join does not leave by “ok”."
        fallback="No limit"
        slot={timeout}
      />
    </Section>
  );
}
