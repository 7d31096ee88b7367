import type { NodeDocument, Point } from '@interlock/shared';
import { Circle, CircleDot, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { portLabel } from '../../common/drawing/ports.ts';
import { type Exit, edgeId } from '../../document/edges.ts';
import { freeName } from '../../document/free-name.ts';
import { namespaceOf } from '../../document/namespaces.ts';
import { newNode } from '../../document/new-node.ts';
import { isStart } from '../../document/nodes.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import { cardTitle, placeNode, unwire, wire } from '../canvas/actions.ts';
import { KindIcon } from '../canvas/KindIcon.tsx';
import { addableKinds, addPattern } from '../canvas/palette.ts';
import { PATTERN_NAMES, PATTERNS } from '../canvas/patterns.ts';
import { useCanvas, useGraph, useSession } from '../session/hooks.ts';
import { type Choice, Picker } from './Picker.tsx';

/** Picks a new node or, for a port, an existing one. If the port has an edge, a new node is inserted into that edge. */
export function NodePicker({ at, exit }: { at?: Point; exit?: Exit }): ReactNode {
  const session = useSession();
  const graph = useGraph();
  const scene = useCanvas((canvas) => canvas.scene);
  const wired = exit && graph.edges.find((edge) => edgeId(edge) === edgeId(exit));
  const place = (node: NodeDocument): void => placeNode(session, node, { at, exit });

  const kinds = addableKinds(graph)
    .filter((kind) => !exit || !isStart({ kind }))
    .map(
      (kind): Choice => ({
        ...KIND_INFO[kind],
        id: kind,
        keywords: kind,
        icon: <KindIcon kind={kind} />,
        onChoose: () => place(newNode(graph, kind, session.document.place)),
      }),
    );
  const calls = Object.entries(graph.tools ?? {}).map(
    ([tool, { description }]): Choice => ({
      id: tool,
      title: `Call ${tool}`,
      hint: description,
      icon: <KindIcon kind="tool" />,
      onChoose: () => place({ id: freeName(tool, namespaceOf(session.document.place, 'node')), kind: 'tool', tool }),
    }),
  );
  const patterns = PATTERN_NAMES.map(
    (name): Choice => ({
      ...PATTERNS[name],
      id: name,
      icon: <KindIcon kind={PATTERNS[name].kind} />,
      onChoose: () => addPattern(session, name, exit),
    }),
  );
  if (!exit) {
    return (
      <Picker
        aside
        title="Add a node"
        groups={{ 'New node': kinds, Patterns: patterns, 'Tools of this graph': calls }}
      />
    );
  }

  const targets = [...(scene?.cards.values() ?? [])]
    .filter(({ id, kind }) => !isStart({ kind }) && id !== exit.from && id !== wired?.to)
    .map(
      ({ id, kind, title, summary }): Choice => ({
        id,
        title: `Go to ${title}`,
        hint: summary,
        keywords: id,
        icon: <KindIcon kind={kind} />,
        onChoose: () => wire(session, { from: exit.from, port: exit.port, to: id }),
      }),
    );
  const disconnect: Choice = {
    id: 'disconnect',
    title: 'Disconnect',
    icon: <Unplug aria-hidden size={14} />,
    onChoose: () => unwire(session, exit),
  };
  return (
    <Picker
      aside
      title={`After ${cardTitle(session, exit.from)} › ${portLabel(exit.port)}`}
      groups={{
        [wired ? `Insert before ${cardTitle(session, wired.to)}` : 'New node']: kinds,
        Patterns: patterns,
        'Nodes of this graph': wired ? [...targets, disconnect] : targets,
        'Tools of this graph': calls,
      }}
    />
  );
}

export function PortPicker({ node }: { node: string }): ReactNode {
  const session = useSession();
  const scene = useCanvas((canvas) => canvas.scene);
  const { ports = [], folded = [] } = scene?.cards.get(node) ?? {};
  const choice = (port: string): Choice => {
    const to = scene?.outgoing.get(node)?.find((link) => link.port === port)?.to;
    const Icon = to === undefined ? Circle : CircleDot;
    return {
      id: port,
      title: portLabel(port),
      hint: to === undefined ? undefined : `goes to ${cardTitle(session, to)}`,
      icon: <Icon aria-hidden size={12} />,
      onChoose: () => session.dialog.open({ type: 'node', exit: { from: node, port } }),
    };
  };
  const those = (areOpen: boolean): Choice[] =>
    ports.filter(({ role }) => (role === 'open') === areOpen).map(({ name }) => choice(name));
  return (
    <Picker
      aside
      title={`Connect a port of ${cardTitle(session, node)}`}
      groups={{ 'Must be connected': those(true), Connected: those(false), Optional: folded.map(choice) }}
    />
  );
}
