import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { RequiredCountControl, SelectControl } from '../controls/basic.tsx';
import { nodeChoices } from '../controls/choices.ts';
import { at, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function LoopForm({ node, graph }: FormProps<'loop'>): ReactNode {
  const outerLoops = nodeChoices(graph, 'loop', node.value.id).choices.map(({ value, label }) => ({
    value,
    label: `Each time ${label} goes round`,
  }));
  return (
    <Section title="Limit">
      <RequiredCountControl
        label="Most rounds"
        hint="After that, the run leaves by “exhausted”."
        min={0}
        slot={at(node, 'max')}
      />
      <SelectControl
        label="Start counting again"
        slot={optional(node, 'resetBy', '')}
        options={[{ value: '', label: 'Never' }, ...outerLoops]}
      />
    </Section>
  );
}
