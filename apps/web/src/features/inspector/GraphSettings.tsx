import { DEFAULTS, type GraphDocument } from '@interlock/shared';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useView } from '../../state/view.ts';
import { Section } from '../../ui/Section.tsx';
import { CountControl, TextControl } from './controls/basic.tsx';
import { graphSlot } from './edits.ts';
import { Header } from './Header.tsx';
import { InputsSection } from './InputsSection.tsx';
import { ProblemScope } from './problems.tsx';
import { at, optional } from './slot.ts';

export function GraphSettings({ graph }: { graph: GraphDocument }): ReactNode {
  const isInner = useView((view) => view.path.length > 0);
  const slot = graphSlot(graph);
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
            placeholder={String(DEFAULTS.maxSteps)}
            slot={at(optional(slot, 'limits', {}), 'maxSteps')}
          />
        </Section>
      </ProblemScope>
    </>
  );
}
