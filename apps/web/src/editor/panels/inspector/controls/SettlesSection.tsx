import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import type { Slot } from '../form/slot.ts';
import { toolChoices } from './choices.ts';
import { ChipsControl } from './pickers.tsx';

interface SettlesSectionProps {
  slot: Slot<string[]>;
  graph: GraphDocument;
  /** What confirms the call, such as "An approval here". */
  confirmation: string;
}

/** Chooses the irreversible tools whose calls with an unknown outcome this node confirms. */
export function SettlesSection({ slot, graph, confirmation }: SettlesSectionProps): ReactNode {
  const session = useSession();
  return (
    <Section title="Calls in doubt" collapsible defaultOpen={slot.value.length > 0}>
      <ChipsControl
        label="Settles calls of"
        hint={`${confirmation} confirms that an earlier call which ended unknown did take effect, so the run can succeed.`}
        slot={slot}
        from={toolChoices(session, graph, ['irreversible'])}
      />
    </Section>
  );
}
