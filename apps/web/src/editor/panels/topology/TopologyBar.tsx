import { type ToolEffect, titleOfTool } from '@interlock/shared';
import { ArrowDown, ArrowLeft, LogIn, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import type { ToolCard, Topology } from '../../../common/topology/topology.ts';
import { addTool, nameProblem } from '../../../document/definitions.ts';
import { namespaceOf } from '../../../document/namespaces.ts';
import { runnableSubgraphs } from '../../../document/subgraphs.ts';
import { Button } from '../../../ui/Button.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { type Creation, Picker } from '../../../ui/Picker.tsx';
import { leaveSpecialist } from '../../canvas/specialists.ts';
import { useGraph, usePlace, useSession } from '../../session/hooks.ts';
import { addingKey, giveTool, openTool, orderProblem, putInOrder, takeToolAway } from './actions.ts';

interface Props {
  title: string;
  topology: Topology;
  selected?: ToolCard;
}

/** The controls above a topology. A key presses the button that has it in `aria-keyshortcuts`. */
export function TopologyBar({ title, topology, selected }: Props): ReactNode {
  const session = useSession();
  return (
    <div className="flex h-9 shrink-0 items-center gap-1 border-b bg-panel px-1.5">
      <IconButton icon={ArrowLeft} label="Back to the graph" shortcut="U" onClick={() => leaveSpecialist(session)} />
      <h2 className="min-w-0 flex-1 truncate font-semibold text-xs">{title}</h2>
      {selected?.type === 'subgraph' && (
        <Button
          size="sm"
          variant="ghost"
          icon={LogIn}
          aria-keyshortcuts="E"
          onClick={() => openTool(session, selected)}
        >
          Open subgraph
        </Button>
      )}
      <Allowed to="edit">
        {selected?.type === 'tool' && <NextPicker key={selected.key} topology={topology} earlier={selected} />}
        {selected?.isListed && (
          <Button
            size="sm"
            variant="ghost"
            icon={X}
            aria-keyshortcuts="Delete Backspace"
            onClick={() => takeToolAway(session, selected)}
          >
            Take away
          </Button>
        )}
        <ToolPicker topology={topology} />
      </Allowed>
    </div>
  );
}

function NextPicker({ topology: { cards }, earlier }: { topology: Topology; earlier: ToolCard }): ReactNode {
  const session = useSession();
  const others = [...cards.values()].filter((card) => card !== earlier && card.type === 'tool');
  return (
    <Picker
      search={`Find a tool that comes after ${earlier.title}`}
      empty="Add another tool first."
      choices={others.map((card) => ({
        value: card.key,
        label: card.title,
        detail: orderProblem(session, earlier, card) && 'Already in order',
      }))}
      onPick={(key) => {
        const later = cards.get(key);
        if (later) putInOrder(session, earlier, later);
      }}
      trigger={
        <Button size="sm" variant="ghost" icon={ArrowDown} aria-keyshortcuts="C">
          Comes before…
        </Button>
      }
    />
  );
}

/** Enter takes the first way to create a tool, so the effect that is guarded most comes first. */
const EFFECTS: ToolEffect[] = ['irreversible', 'write', 'read'];
/** A name cannot contain a colon, so this keeps a subgraph apart from a tool. */
const SUBGRAPH = 'subgraph:';

function ToolPicker({ topology: { cards } }: { topology: Topology }): ReactNode {
  const session = useSession();
  const place = usePlace();
  const isNew = (name: string): boolean => !cards.get(name)?.isListed;
  const tools = Object.entries(useGraph().tools ?? {})
    .filter(([name]) => isNew(name))
    .map(([value, { effect }]) => ({ value, label: titleOfTool(value), detail: EFFECT_INFO[effect].title }));
  const subgraphs = runnableSubgraphs(place.root, place.path)
    .filter(isNew)
    .map((name) => ({ value: SUBGRAPH + name, label: titleOfTool(name), detail: 'Subgraph' }));
  const creation = (name: string): Creation =>
    nameProblem('tool', name, namespaceOf(place, 'tool')) ??
    EFFECTS.map((effect) => ({
      label: `Create “${name}”`,
      detail: EFFECT_INFO[effect].title,
      create: () => session.document.edit((graph) => addTool(graph, name, effect), { coalesce: addingKey(name) }),
    }));
  return (
    <Picker
      search="Find or create a tool"
      empty="Type a name to create a tool."
      choices={[...tools, ...subgraphs]}
      creation={creation}
      onPick={(value) =>
        giveTool(session, value.startsWith(SUBGRAPH) ? { graph: value.slice(SUBGRAPH.length) } : value)
      }
      trigger={
        <Button size="sm" icon={Plus} aria-keyshortcuts="A">
          Add a tool
        </Button>
      }
    />
  );
}
