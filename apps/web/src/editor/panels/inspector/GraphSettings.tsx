import { DEFAULTS, type GraphDocument } from '@interlock/shared';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { grouped } from '../../../common/digits.ts';
import { Section } from '../../../ui/Section.tsx';
import { useSession, useView } from '../../session/hooks.ts';
import { CountControl, TextControl } from './controls/basic.tsx';
import { InputsSection } from './controls/InputsSection.tsx';
import { graphSlot } from './form/edits.ts';
import { Header } from './form/Header.tsx';
import { ProblemScope } from './form/problems.tsx';
import { at, optional } from './form/slot.ts';

export function GraphSettings({ graph }: { graph: GraphDocument }): ReactNode {
  const session = useSession();
  const isInner = useView((view) => view.path.length > 0);
  const slot = graphSlot(session, graph);
  return (
    <>
      <Header title={isInner ? 'Subgraph' : 'Graph'} icon={Workflow} hint="Select a node to edit it" />
      <ProblemScope>
        <Section title="About">
          <TextControl label="Name" slot={at(slot, 'name')} />
          <TextControl long label="Description" placeholder="What it is for" slot={optional(slot, 'description', '')} />
        </Section>
        <InputsSection graph={graph} />
        <Section title="Limits">
          <CountControl
            label="Most steps in a run"
            hint="Entering a node is a step. One too many ends the run as exhausted."
            placeholder={grouped(DEFAULTS.maxSteps)}
            slot={at(optional(slot, 'limits', {}), 'maxSteps')}
          />
        </Section>
      </ProblemScope>
    </>
  );
}
