import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { graphSlot } from '../form/edits.ts';
import { optional } from '../form/slot.ts';
import { useFieldChoices } from './choices.ts';
import { ChipsControl } from './pickers.tsx';

export function InputsSection({ graph }: { graph: GraphDocument }): ReactNode {
  const session = useSession();
  const fields = useFieldChoices();
  return (
    <Section title="Inputs">
      <ChipsControl
        label="Given when a run starts"
        hint="Each is required, unless its field has a default."
        slot={optional(graphSlot(session, graph), 'inputs', [])}
        from={fields}
      />
    </Section>
  );
}
