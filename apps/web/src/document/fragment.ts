import { FORMAT_VERSION, type GraphDocument, type Note, type Point } from '@interlock/shared';
import { freeName } from './nodes.ts';
import { own } from './path.ts';
import { renameField } from './rename-field.ts';
import { type Rename, renameNode } from './rename-graph-parts.ts';
import { renameSubgraph } from './rename-subgraph.ts';
import { renameTool } from './rename-tool.ts';
import { namesOf, type Subject } from './subjects.ts';
import { usesOf } from './uses.ts';

/** The name of a copied part of a graph, by which a paste tells it from a whole graph. */
const FRAGMENT_NAME = 'Interlock clipboard';

export const isFragment = ({ name }: GraphDocument): boolean => name === FRAGMENT_NAME;

function pick<Value>(map: Record<string, Value> = {}, keep: (name: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).filter(([name]) => keep(name)));
}

/** Some nodes as a graph of their own: with the edges between them, and the fields, tools and subgraphs that they need. */
export function copyFragment(graph: GraphDocument, ids: readonly string[], notes: Note[] = []): GraphDocument {
  const chosen = new Set(ids);
  const fragment: GraphDocument = {
    interlock: FORMAT_VERSION,
    name: FRAGMENT_NAME,
    nodes: graph.nodes.filter(({ id }) => chosen.has(id)),
    edges: graph.edges.filter(({ from, to }) => chosen.has(from) && chosen.has(to)),
    layout: pick(graph.layout, (id) => chosen.has(id)),
    notes,
  };
  const isNeededAs =
    (type: Subject['type']) =>
    (name: string): boolean =>
      usesOf(fragment, { type, name }).length > 0;
  // A tool may need others, to verify it or to go before it.
  for (let count = -1; count < namesOf(fragment, 'tool').length; ) {
    count = namesOf(fragment, 'tool').length;
    fragment.tools = pick(graph.tools, isNeededAs('tool'));
  }
  return {
    ...fragment,
    state: pick(graph.state, isNeededAs('field')),
    subgraphs: pick(graph.subgraphs, isNeededAs('subgraph')),
  };
}

/** As JSON with sorted keys, and without what only describes. */
function meaning(definition: object): string {
  return JSON.stringify({ ...definition, description: undefined, example: undefined }, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

const DEFINITIONS: [Subject['type'], 'state' | 'tools' | 'subgraphs', Rename][] = [
  ['field', 'state', renameField],
  ['tool', 'tools', renameTool],
  ['subgraph', 'subgraphs', renameSubgraph],
];

/** Renames whatever the graph already uses a name for: every node, and definitions that mean something else there. */
function withoutClashes(fragment: GraphDocument, graph: GraphDocument): GraphDocument {
  let result = fragment;
  const rename = (type: Subject['type'], name: string, how: Rename): void => {
    result = how(result, [], name, freeName(name, new Set([...namesOf(graph, type), ...namesOf(result, type)])));
  };
  for (const [type, key, how] of DEFINITIONS) {
    const clashes = (name: string): boolean => {
      const [theirs, ours] = [own<object>(graph[key], name), own<object>(result[key], name)];
      return theirs !== undefined && ours !== undefined && meaning(theirs) !== meaning(ours);
    };
    // Renaming one tool changes those that require it, which may then clash in turn.
    for (
      let name = namesOf(result, type).find(clashes);
      name !== undefined;
      name = namesOf(result, type).find(clashes)
    ) {
      rename(type, name, how);
    }
  }
  const taken = new Set(namesOf(graph, 'node'));
  for (const id of namesOf(fragment, 'node')) if (taken.has(id)) rename('node', id, renameNode);
  return result;
}

/** Adds a fragment, moved by `offset`, and gives the ids that its nodes got. A graph keeps its own start. */
export function pasteFragment(
  graph: GraphDocument,
  fragment: GraphDocument,
  offset: Point,
): { graph: GraphDocument; ids: string[] } {
  const incoming = withoutClashes(fragment, graph);
  const hasStart = graph.nodes.some(({ kind }) => kind === 'start');
  const nodes = incoming.nodes.filter(({ kind }) => !hasStart || kind !== 'start');
  const ids = new Set(nodes.map(({ id }) => id));
  const moved = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: place.x + offset.x,
    y: place.y + offset.y,
  });
  const layout = Object.entries(pick(incoming.layout, (id) => ids.has(id))).map(([id, point]) => [id, moved(point)]);
  const merged: GraphDocument = {
    ...graph,
    nodes: [...graph.nodes, ...nodes],
    edges: [...graph.edges, ...incoming.edges.filter(({ from, to }) => ids.has(from) && ids.has(to))],
    layout: { ...graph.layout, ...Object.fromEntries(layout) },
  };
  if (incoming.notes?.length) merged.notes = [...(graph.notes ?? []), ...incoming.notes.map(moved)];
  for (const [, key] of DEFINITIONS) {
    const added = pick<object>(incoming[key], (name) => !own<object>(graph[key], name));
    if (Object.keys(added).length) Object.assign(merged, { [key]: { ...graph[key], ...added } });
  }
  return { graph: merged, ids: [...ids] };
}
