import type { GraphDocument } from '@interlock/shared';
import { titleOfNode } from '@interlock/shared';
import { Boxes, Gauge, type LucideIcon, ShieldCheck, StickyNote, Variable, Webhook, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { summaryOf } from '../../common/drawing/describe.ts';
import { noteBox } from '../../common/drawing/scene.ts';
import { keysLabel } from '../../common/keys.ts';
import { namesOf } from '../../document/subjects.ts';
import { selectOnly } from '../canvas/actions.ts';
import { noteId } from '../canvas/elements.ts';
import { KindIcon } from '../canvas/KindIcon.tsx';
import { useDocument, useGraph, useSession } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import type { Focus } from '../session/view.ts';
import { DETAIL_ZOOM } from '../session/viewport.ts';
import { isAvailable } from './command.ts';
import { COMMAND_GROUPS, COMMANDS } from './commands.ts';
import { enterPanel } from './focus.ts';
import { type Choice, Picker } from './Picker.tsx';

const DEFINITION_ICONS: [Focus['type'], LucideIcon][] = [
  ['field', Variable],
  ['tool', Wrench],
  ['rule', ShieldCheck],
  ['event', Webhook],
  ['quota', Gauge],
  ['subgraph', Boxes],
];

/** Joins every text in a value, so that a node can be found by an expression or a message in it. */
function textsIn(value: unknown): string {
  return value && typeof value === 'object' ? Object.values(value).map(textsIn).join(' ') : String(value);
}

function nodeChoices(session: Session, graph: GraphDocument, path: string[]): Choice[] {
  const own = graph.nodes.map(
    (node): Choice => ({
      id: [...path, node.id].join('/'),
      title: titleOfNode(node),
      hint: [...path, summaryOf(node, graph)].join(' › '),
      keywords: textsIn(node),
      icon: <KindIcon kind={node.kind} />,
      onChoose: () => {
        session.view.enterPath(path);
        session.view.revealNode(node.id);
        session.view.showSidePanel('inspect');
        session.viewport.focusCanvas(node.id);
      },
    }),
  );
  return [
    ...own,
    ...Object.entries(graph.subgraphs ?? {}).flatMap(([name, subgraph]) =>
      nodeChoices(session, subgraph, [...path, name]),
    ),
  ];
}

function definitionChoices(session: Session, graph: GraphDocument): Choice[] {
  return DEFINITION_ICONS.flatMap(([type, Icon]) =>
    namesOf(graph, type).map((name) => ({
      id: `${type} ${name}`,
      title: name,
      hint: type,
      icon: <Icon aria-hidden size={14} />,
      onChoose: () => {
        session.view.focusOn({ type, name });
        enterPanel(session, 'inspect');
      },
    })),
  );
}

function noteChoices(session: Session, { notes = [] }: GraphDocument): Choice[] {
  return notes.map((note, index) => ({
    id: noteId(index),
    title: note.text,
    icon: <StickyNote aria-hidden size={14} />,
    onChoose: () => {
      selectOnly(session, [], [index]);
      session.viewport.bringIntoView(noteBox(note), DETAIL_ZOOM);
      session.viewport.focusCanvas(noteId(index));
    },
  }));
}

function commandChoices(session: Session): Record<string, Choice[]> {
  const groups = Object.entries(COMMAND_GROUPS).map(([heading, commands]) => [
    heading,
    Object.entries(commands)
      .filter(([, command]) => command !== COMMANDS.commands && isAvailable(session, command))
      .map(
        ([id, { title, icon: Icon, keys, run }]): Choice => ({
          id,
          title,
          icon: <Icon aria-hidden size={14} />,
          shortcut: keysLabel(keys?.[0]),
          onChoose: () => run(session),
        }),
      ),
  ]);
  return Object.fromEntries(groups);
}

/** Finds nodes, also in subgraphs, and the definitions and notes of the graph shown. */
export function CommandPalette({ withCommands }: { withCommands: boolean }): ReactNode {
  const session = useSession();
  const root = useDocument(({ document }) => document);
  const graph = useGraph();
  const parts = {
    Nodes: nodeChoices(session, root, []),
    Definitions: definitionChoices(session, graph),
    Notes: noteChoices(session, graph),
  };
  return (
    <Picker
      title={COMMANDS[withCommands ? 'commands' : 'search'].title}
      groups={withCommands ? { ...commandChoices(session), ...parts } : parts}
    />
  );
}
