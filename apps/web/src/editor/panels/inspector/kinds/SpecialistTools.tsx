import { DEFAULTS, type NodeDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { Card } from '../../../widgets/Card.tsx';
import { BudgetControls } from '../controls/BudgetControls.tsx';
import { CountControl, Pair } from '../controls/basic.tsx';
import { subgraphChoices, toolChoices, without } from '../controls/choices.ts';
import { AddPicker } from '../controls/pickers.tsx';
import { Arguments, inputSchemaOf } from '../expression/bindings.tsx';
import { useSubgraphs } from '../form/navigation.ts';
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
  const session = useSession();
  const slot = optional(node, 'tools', []);
  const subgraphs = useSubgraphs();
  const entries = itemsOf(slot).map((entry) => viewAs(entry, expanded, shortened));
  const chosen = entries.map(({ value }) => toolNameOf(value));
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
              schema={'graph' in value ? inputSchemaOf(subgraphs.find(name)?.graph) : tool?.input}
              placeholder="The model chooses"
            />
            {'graph' in value && <BudgetControls slot={optional(narrowed(entry, value), 'budget', {})} />}
          </Card>
        );
      })}
      <div className="flex gap-2">
        <AddPicker noun="tool" from={without(toolChoices(session, graph), chosen)} onPick={add} />
        <AddPicker
          noun="subgraph"
          from={without(subgraphChoices(session, subgraphs.names), chosen)}
          onPick={(name) => add({ graph: name })}
        />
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
