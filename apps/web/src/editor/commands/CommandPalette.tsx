import type { GraphDocument } from '@interlock/shared';
import { Boxes, type LucideIcon, ShieldCheck, StickyNote, Variable, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { summaryOf, titleOf } from '../../common/drawing/describe.ts';
import { noteBox } from '../../common/drawing/scene.ts';
import { keysLabel } from '../../common/keys.ts';
import { namesOf } from '../../document/subjects.ts';
import { selectOnly, showInspector } from '../canvas/actions.ts';
import { noteId } from '../canvas/elements.ts';
import { KindIcon } from '../canvas/KindIcon.tsx';
import { useDocument, useGraph } from '../session/document.ts';
import { enterPath, type Focus, focusOn, revealNode } from '../session/view.ts';
import { bringIntoView, DETAIL_ZOOM, focusCanvas } from '../session/viewport.ts';
import { COMMAND_GROUPS, COMMANDS, isAvailable } from './commands.ts';
import { enterPanel } from './focus.ts';
import { type Choice, Picker } from './Picker.tsx';

const DEFINITION_ICONS: [Focus['type'], LucideIcon][] = [
  ['field', Variable],
  ['tool', Wrench],
  ['rule', ShieldCheck],
  ['subgraph', Boxes],
];

/** Every text in a value, so that a node is found by an expression or a message in it. */
function textsIn(value: unknown): string {
  return value && typeof value === 'object' ? Object.values(value).map(textsIn).join(' ') : String(value);
}

function nodeChoices(graph: GraphDocument, path: string[]): Choice[] {
  const own = graph.nodes.map(
    (node): Choice => ({
      id: [...path, node.id].join('/'),
      title: titleOf(node),
      hint: [...path, summaryOf(node, graph).text].join(' › '),
      keywords: textsIn(node),
      icon: <KindIcon kind={node.kind} />,
      onChoose: () => {
        enterPath(path);
        revealNode(node.id);
        showInspector();
        focusCanvas(node.id);
      },
    }),
  );
  return [
    ...own,
    ...Object.entries(graph.subgraphs ?? {}).flatMap(([name, subgraph]) => nodeChoices(subgraph, [...path, name])),
  ];
}

function definitionChoices(graph: GraphDocument): Choice[] {
  return DEFINITION_ICONS.flatMap(([type, Icon]) =>
    namesOf(graph, type).map((name) => ({
      id: `${type} ${name}`,
      title: name,
      hint: type,
      icon: <Icon aria-hidden size={14} />,
      onChoose: () => {
        focusOn({ type, name });
        enterPanel('inspect');
      },
    })),
  );
}

function noteChoices({ notes = [] }: GraphDocument): Choice[] {
  return notes.map((note, index) => ({
    id: noteId(index),
    title: note.text,
    icon: <StickyNote aria-hidden size={14} />,
    onChoose: () => {
      selectOnly([], [index]);
      bringIntoView(noteBox(note), DETAIL_ZOOM);
      focusCanvas(noteId(index));
    },
  }));
}

function commandChoices(): Record<string, Choice[]> {
  const groups = Object.entries(COMMAND_GROUPS).map(([heading, commands]) => [
    heading,
    Object.entries(commands)
      .filter(([, command]) => command !== COMMANDS.commands && isAvailable(command))
      .map(
        ([id, { title, icon: Icon, keys, run }]): Choice => ({
          id,
          title,
          icon: <Icon aria-hidden size={14} />,
          shortcut: keysLabel(keys?.[0]),
          onChoose: run,
        }),
      ),
  ]);
  return Object.fromEntries(groups);
}

/** Finds nodes, also in subgraphs, and the definitions and notes of the graph shown. */
export function CommandPalette({ withCommands }: { withCommands: boolean }): ReactNode {
  const root = useDocument(({ document }) => document);
  const graph = useGraph();
  const parts = { Nodes: nodeChoices(root, []), Definitions: definitionChoices(graph), Notes: noteChoices(graph) };
  return (
    <Picker
      title={COMMANDS[withCommands ? 'commands' : 'search'].title}
      groups={withCommands ? { ...commandChoices(), ...parts } : parts}
    />
  );
}
