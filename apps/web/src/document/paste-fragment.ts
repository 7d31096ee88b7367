import type { GraphDocument, Point, Quota } from '@interlock/shared';
import { ownerOfEvent } from './events.ts';
import { freeName } from './free-name.ts';
import { type Namespace, namespaceOf, type Place } from './namespaces.ts';
import { isStart } from './nodes.ts';
import { graphAt, own } from './path.ts';
import { pick, withFilled } from './records.ts';
import { renameField } from './rename-field.ts';
import { type Rename, renameNode } from './rename-graph-parts.ts';
import { renameSubgraph } from './rename-subgraph.ts';
import { renameTool } from './rename-tool.ts';
import { resolveSubgraph } from './subgraphs.ts';
import { namesOf, type Subject } from './subjects.ts';

/** Serializes a definition for comparison: keys are sorted, and its description and example are left out. */
function canonicalForm(definition: object): string {
  return JSON.stringify({ ...definition, description: undefined, example: undefined }, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

type DefinitionKey = 'state' | 'tools' | 'subgraphs';

const DEFINITIONS: [Subject['type'], DefinitionKey, Rename][] = [
  ['field', 'state', renameField],
  ['tool', 'tools', renameTool],
  ['subgraph', 'subgraphs', renameSubgraph],
];

/** The definition that a name means in the graph at `place`. A subgraph may be that of a graph around it. */
function definitionAt(
  { root, path }: Place,
  graph: GraphDocument,
  key: DefinitionKey,
  name: string,
): object | undefined {
  if (key !== 'subgraphs') return own<object>(graph[key], name);
  const found = resolveSubgraph(root, path, name);
  return found && graphAt(root, found);
}

/**
 * Renames whatever in the fragment has a name that is taken at `place`. A definition that is identical to the one
 * already there keeps its name, and the two are shared.
 */
function withoutClashes(fragment: GraphDocument, place: Place, graph: GraphDocument): GraphDocument {
  let result = fragment;
  const rename = (type: Subject['type'], name: string, how: Rename, taken: Namespace): void => {
    const inFragment = namespaceOf({ root: result, path: [] }, type);
    result = how(result, [], name, freeName(name, { has: (one) => taken.has(one) || inFragment.has(one) }));
  };
  for (const [type, key, how] of DEFINITIONS) {
    const taken = namespaceOf(place, type);
    const clashes = (name: string): boolean => {
      const [theirs, ours] = [definitionAt(place, graph, key, name), own<object>(result[key], name)];
      return theirs && ours ? canonicalForm(theirs) !== canonicalForm(ours) : taken.has(name);
    };
    // Renaming a tool changes the tools that require it, so the search for a clash starts again after each rename.
    const nextClash = (): string | undefined => namesOf(result, type).find(clashes);
    for (let name = nextClash(); name !== undefined; name = nextClash()) rename(type, name, how, taken);
  }
  const taken = namespaceOf(place, 'node');
  for (const id of namesOf(fragment, 'node')) if (taken.has(id)) rename('node', id, renameNode, taken);
  return result;
}

/** A pasted quota joins the one of its name if that has the same limit, and otherwise gets a name of its own. */
function mergedQuotas(graph: GraphDocument, incoming: GraphDocument): Record<string, Quota> {
  const quotas = { ...graph.quotas };
  const limitOf = (quota: Quota): string => canonicalForm({ ...quota, tools: [] });
  for (const [name, quota] of Object.entries(incoming.quotas ?? {})) {
    const there = own(quotas, name);
    // An earlier paste may have brought the same limit under another name.
    const counting = Object.values(quotas).filter((one) => one === there || limitOf(one) === limitOf(quota));
    const uncounted = quota.tools.filter((tool) => !counting.some(({ tools }) => tools.includes(tool)));
    if (uncounted.length === 0) continue;
    if (there && limitOf(there) === limitOf(quota)) quotas[name] = { ...there, tools: [...there.tools, ...uncounted] };
    else quotas[freeName(name, new Set(Object.keys(quotas)))] = quota;
  }
  return quotas;
}

/**
 * Adds a fragment, moved by `offset`, and returns the ids that its nodes got. A pasted start node is dropped if the
 * graph has one. Pass `place` when `graph` is a subgraph.
 */
export function pasteFragment(
  graph: GraphDocument,
  fragment: GraphDocument,
  offset: Point,
  place: Place = { root: graph, path: [] },
): { graph: GraphDocument; ids: string[] } {
  const incoming = withoutClashes(fragment, place, graph);
  const hasStart = graph.nodes.some(isStart);
  const nodes = incoming.nodes.filter((node) => !hasStart || !isStart(node));
  const ids = new Set(nodes.map(({ id }) => id));
  const moved = <Placed extends Point>(point: Placed): Placed => ({
    ...point,
    x: point.x + offset.x,
    y: point.y + offset.y,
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
    const added = pick<object>(incoming[key], (name) => !definitionAt(place, graph, key, name));
    if (Object.keys(added).length) Object.assign(merged, { [key]: { ...graph[key], ...added } });
  }
  // An event is never renamed, because its name is the one that backends send.
  const events = pick(incoming.events, (name) => !ownerOfEvent(place.root, place.path, name));
  if (Object.keys(events).length) merged.events = { ...graph.events, ...events };
  return { graph: withFilled(merged, 'quotas', mergedQuotas(graph, incoming)), ids: [...ids] };
}
