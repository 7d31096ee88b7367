import { DEFAULTS } from '@interlock/shared';
import { Network } from 'lucide-react';
import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { type ToolEntry, toolNameOf } from '../../../../document/specialists.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { Section } from '../../../../ui/Section.tsx';
import { enterSpecialist } from '../../../canvas/specialists.ts';
import { useSession, useView } from '../../../session/hooks.ts';
import { Card } from '../../../widgets/Card.tsx';
import { CountControl, Pair } from '../controls/basic.tsx';
import { useSubgraphChoices, useToolChoices, without } from '../controls/choices.ts';
import { BudgetControls } from '../controls/limits.tsx';
import { AddPicker } from '../controls/pickers.tsx';
import { ToolSetup } from '../definitions/ToolParts.tsx';
import { Arguments, inputSchemaOf } from '../expression/bindings.tsx';
import { useFindSubgraph } from '../form/navigation.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { at, itemsOf, narrowed, optional, viewAs } from '../form/slot.ts';
import type { FormProps } from './form.ts';

type FullEntry = Exclude<ToolEntry, string>;

const expanded = (entry: ToolEntry): FullEntry => (typeof entry === 'string' ? { tool: entry } : entry);
/** A tool entry with no other settings is stored as just its name. */
const shortened = (entry: FullEntry): ToolEntry =>
  'tool' in entry && Object.keys(entry).length === 1 ? entry.tool : entry;

export function SpecialistTools({ node, graph }: FormProps<'specialist'>): ReactNode {
  const slot = optional(node, 'tools', []);
  const findSubgraph = useFindSubgraph();
  const entries = itemsOf(slot).map((entry) => viewAs(entry, expanded, shortened));
  const chosen = entries.map(({ value }) => toolNameOf(value));
  const tools = without(useToolChoices(), chosen);
  const subgraphs = without(useSubgraphChoices(), chosen);
  const add = (entry: ToolEntry): void => slot.update((list) => [...list, entry]);

  return (
    <Section
      title="Tools"
      hint="All that the model can call. An argument that you fix here is hidden from it."
      action={<OpenTools id={node.value.id} />}
    >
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
            {'tool' in value && <ToolSetup name={name} />}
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

function OpenTools({ id }: { id: string }): ReactNode {
  const session = useSession();
  const isOpen = useView(({ specialist }) => specialist === id);
  if (isOpen) return null;
  return (
    <Button size="sm" icon={Network} aria-keyshortcuts="E" onClick={() => enterSpecialist(session, id)}>
      Show their order
    </Button>
  );
}
