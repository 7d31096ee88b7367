import { FORMAT_VERSION, type GraphDocument, type NodeDocument, type Note } from '@interlock/shared';
import { eventsSeenAt } from './events.ts';
import { freeName } from './free-name.ts';
import { namespaceOf, type Place } from './namespaces.ts';
import { graphAt, own } from './path.ts';
import { quotasOn } from './quotas.ts';
import { pick, withFilled } from './records.ts';
import { renameSubgraph } from './rename-subgraph.ts';
import { graphPaths, resolveSubgraph, subgraphsRunBy } from './subgraphs.ts';
import { namesOf, type Subject } from './subjects.ts';
import { usesOf } from './uses.ts';

/** Copied nodes are a graph with this name, which lets a paste tell them from a whole graph. */
const FRAGMENT_NAME = 'Interlock clipboard';

export const isFragment = ({ name }: GraphDocument): boolean => name === FRAGMENT_NAME;

/** Finds the subgraphs that these nodes run, directly or through others. One that lies inside another is left out. */
function subgraphsNeeded({ root, path }: Place, ids: ReadonlySet<string>): string[][] {
  const needed = new Map<string, string[]>();
  const add = (from: readonly string[], nodes: NodeDocument[] = []): void => {
    for (const name of nodes.flatMap(subgraphsRunBy)) {
      const found = resolveSubgraph(root, from, name);
      if (found) needed.set(found.join('/'), found);
    }
  };
  add(
    path,
    graphAt(root, path)?.nodes.filter(({ id }) => ids.has(id)),
  );
  for (const found of needed.values())
    for (const inner of graphPaths(graphAt(root, found) ?? root, found)) add(inner, graphAt(root, inner)?.nodes);
  const keys = [...needed.keys()];
  return [...needed].flatMap(([key, found]) => (keys.some((outer) => key.startsWith(`${outer}/`)) ? [] : [found]));
}

/**
 * Copies nodes of the graph at `place` into a graph of their own, with the edges between them and the fields, tools,
 * events and subgraphs they need. A tool takes its quotas along.
 */
export function copyFragment(place: Place, ids: readonly string[], notes: Note[] = []): GraphDocument {
  const { root, path } = place;
  const chosen = new Set(ids);
  const subgraphs: Record<string, GraphDocument> = {};
  for (const found of subgraphsNeeded(place, chosen).sort((a, b) => a.length - b.length)) {
    const name = found.at(-1) ?? '';
    // The copies stand side by side, so a subgraph that hides another of its name is renamed first.
    if (own(subgraphs, name)) {
      const renamed = renameSubgraph(root, found.slice(0, -1), name, freeName(name, namespaceOf(place, 'subgraph')));
      if (graphAt(renamed, path)) return copyFragment({ root: renamed, path }, ids, notes);
    }
    subgraphs[name] = graphAt(root, found) ?? root;
  }
  const graph = graphAt(root, path) ?? root;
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
  // A tool may need other tools through `verify`, `undo` or `requires`, so this repeats until no tool is added.
  for (let count = -1; count < namesOf(fragment, 'tool').length; ) {
    count = namesOf(fragment, 'tool').length;
    fragment.tools = pick(graph.tools, isNeededAs('tool'));
    fragment.quotas = quotasOn(graph, (tool) => own(fragment.tools, tool) !== undefined);
  }
  fragment.subgraphs = subgraphs;
  const events = pick(eventsSeenAt(root, path), isNeededAs('event'));
  const whole = { ...fragment, state: pick(graph.state, isNeededAs('field')) };
  return withFilled(withFilled<GraphDocument, 'events'>(whole, 'events', events), 'quotas', fragment.quotas);
}
