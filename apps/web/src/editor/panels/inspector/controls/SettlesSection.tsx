import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import type { Slot } from '../form/slot.ts';
import { useToolChoices } from './choices.ts';
import { ChipsControl } from './pickers.tsx';

interface SettlesSectionProps {
  slot: Slot<string[]>;
  /** What confirms the call, such as "An approval here". */
  confirmation: string;
}

/** Chooses the irreversible tools whose calls with an unknown outcome this node confirms. */
export function SettlesSection({ slot, confirmation }: SettlesSectionProps): ReactNode {
  const tools = useToolChoices(['irreversible']);
  return (
    <Section title="Calls in doubt" collapsible defaultOpen={slot.value.length > 0}>
      <ChipsControl
        label="Settles calls of"
        hint={`${confirmation} confirms that an earlier call which ended unknown did take effect, so the run can succeed.`}
        slot={slot}
        from={tools}
      />
    </Section>
  );
}
