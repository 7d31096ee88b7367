import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import type { Slot } from '../form/slot.ts';
import { CountControl } from './basic.tsx';
import { DurationControl } from './DurationControl.tsx';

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
        hint="What is still waiting by then is dropped, and the join does not leave by ok."
        fallback="No limit"
        slot={timeout}
      />
    </Section>
  );
}
