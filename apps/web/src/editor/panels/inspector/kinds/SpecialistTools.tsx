import { DEFAULTS, type NodeDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { Section } from '../../../../ui/Section.tsx';
import { Card } from '../../../widgets/Card.tsx';
import { CountControl, Pair } from '../controls/basic.tsx';
import { useSubgraphChoices, useToolChoices, without } from '../controls/choices.ts';
import { BudgetControls } from '../controls/limits.tsx';
import { AddPicker } from '../controls/pickers.tsx';
import { Arguments, inputSchemaOf } from '../expression/bindings.tsx';
import { useFindSubgraph } from '../form/navigation.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { at, itemsOf, narrowed, optional, viewAs } from '../form/slot.ts';
import type { FormProps } from './form.ts';

type Entry = NonNullable<NodeDocument<'specialist'>['tools']>[number];
type FullEntry = Exclude<Entry, string>;

const expanded = (entry: Entry): FullEntry => (typeof entry === 'string' ? { tool: entry } : entry);
/** A tool entry with no other settings is stored as just its name. */
const shortened = (entry: FullEntry): Entry =>
  'tool' in entry && Object.keys(entry).length === 1 ? entry.tool : entry;
export const toolNameOf = (entry: Entry): string =>
  typeof entry === 'string' ? entry : 'tool' in entry ? entry.tool : entry.graph;

export function SpecialistTools({ node, graph }: FormProps<'specialist'>): ReactNode {
  const slot = optional(node, 'tools', []);
  const findSubgraph = useFindSubgraph();
  const entries = itemsOf(slot).map((entry) => viewAs(entry, expanded, shortened));
  const chosen = entries.map(({ value }) => toolNameOf(value));
  const tools = without(useToolChoices(), chosen);
  const subgraphs = without(useSubgraphChoices(), chosen);
  const add = (entry: Entry): void => slot.update((list) => [...list, entry]);

  return (
    <Section title="Tools" hint="All that the model can call. An argument that you fix here is hidden from it.">
      {entries.map((entry, index) => {
        const { value } = entry;
        const name = toolNameOf(value);
        const tool = 'tool' in value ? own(graph.tools, name) : undefined;
        const effect = tool && EFFECT_INFO[tool.effect];
        const head = (
          <span className="flex h-7 min-w-0 items-center gap-1.5 pl-1">
            <span className="truncate font-medium">{name}</span>
            {effect && <Badge icon={effect.icon}>{effect.title}</Badge>}
            {'graph' in value && <Badge>Subgraph</Badge>}
          </span>
        );
        return (
          <Card
            // biome-ignore lint/suspicious/noArrayIndexKey: a broken graph may list one tool twice
            key={index}
            what={`tool ${name}`}
            head={head}
            onRemove={() => slot.update((list) => list.toSpliced(index, 1))}
          >
            <ProblemsAt path={entry.path} />
            <Arguments
              slot={optional(entry, 'bind', {})}
              schema={'graph' in value ? inputSchemaOf(findSubgraph(name)?.graph) : tool?.input}
              placeholder="The model chooses"
            />
            {'graph' in value && <BudgetControls slot={optional(narrowed(entry, value), 'budget', {})} />}
          </Card>
        );
      })}
      <div className="flex gap-2">
        <AddPicker noun="tool" from={tools} onPick={add} />
        <AddPicker noun="subgraph" from={subgraphs} onPick={(name) => add({ graph: name })} />
      </div>
      {entries.length > 0 && (
        <Pair>
          <CountControl label="Most tools offered" hint="The most relevant ones." slot={at(node, 'maxTools')} />
          <CountControl
            label="Most reads at once"
            placeholder={String(DEFAULTS.specialistReads)}
            slot={at(node, 'maxConcurrent')}
          />
        </Pair>
      )}
    </Section>
  );
}
