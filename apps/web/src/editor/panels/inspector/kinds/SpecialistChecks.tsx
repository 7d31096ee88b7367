import { spaced, titleOfTool } from '@interlock/shared';
import type { ReactNode } from 'react';
import { isEmpty } from '../../../../document/records.ts';
import { toolNameOf } from '../../../../document/specialists.ts';
import type { Choices } from '../../../../ui/Picker.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { Card } from '../../../widgets/Card.tsx';
import { LinesControl } from '../controls/basic.tsx';
import { without } from '../controls/choices.ts';
import { AddPicker, ChipsControl } from '../controls/pickers.tsx';
import { ProblemsAt } from '../form/problems.tsx';
import { itemsOf, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

const among = (names: string[], empty: string): Choices => ({
  choices: [...new Set(names)].map((value) => ({ value, label: spaced(value) })),
  search: 'Find a name',
  empty,
});

export function SpecialistChecks({ node, graph }: FormProps<'specialist'>): ReactNode {
  const { reads = [], writes = [], tools = [] } = node.value;
  const checks = optional(node, 'checks', {});
  const claims = optional(checks, 'claims', []);
  const own = tools.map(toolNameOf);
  const written = among(writes, 'Add a field to “Must fill in” first.');
  const claimable = among([...own, ...Object.keys(graph.tools ?? {})], 'There is no other tool.');
  return (
    <Section
      title="Checks on its answer"
      hint="An answer that fails one goes back to the model, with the reason."
      collapsible
      defaultOpen={!isEmpty(checks.value)}
    >
      <ChipsControl label="Never blank" slot={optional(checks, 'required', [])} from={written} />
      <ChipsControl
        label="Answers only from"
        hint="While these have given nothing, it leaves by “refused”."
        slot={optional(checks, 'context', [])}
        from={among([...reads, ...own], 'Give it a field to read, or a tool, first.')}
      />
      <ChipsControl
        label="Quotes must be real in"
        hint="Each quote has to occur in the retrieved text."
        slot={optional(checks, 'quotes', [])}
        from={written}
      />
      {itemsOf(claims).map((claim, index) => (
        <Card
          // biome-ignore lint/suspicious/noArrayIndexKey: a graph may list one tool twice
          key={index}
          what={`claim about ${claim.value.tool}`}
          head={<span className="truncate pl-1 font-medium leading-7">{titleOfTool(claim.value.tool)}</span>}
          onRemove={() => claims.update((list) => list.toSpliced(index, 1))}
        >
          <ProblemsAt path={[...claim.path, 'tool']} />
          <LinesControl
            label="May say these only if it ran"
            placeholder="One on each line, such as: has been sent"
            slot={optional(claim, 'phrases', [])}
          />
        </Card>
      ))}
      <AddPicker
        noun="claim to check"
        from={without(
          claimable,
          claims.value.map(({ tool }) => tool),
        )}
        onPick={(tool) => claims.update((list) => [...list, { tool }])}
      />
    </Section>
  );
}
