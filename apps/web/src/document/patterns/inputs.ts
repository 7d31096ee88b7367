import { compile } from '@interlock/engine';
import type { Field, GraphDocument, Json } from '@interlock/shared';
import { setInput } from '../definitions.ts';
import { type Exit, targetOf } from '../edges.ts';
import type { Place } from '../namespaces.ts';
import { graphAt } from '../path.ts';
import { patch } from '../records.ts';
import { calledSubgraph, graphPaths, resolveSubgraph } from '../subgraphs.ts';
import { Draft } from './draft.ts';

/** Lists the fields of these types that have a value whenever a run leaves by `exit`. No secret is among them. */
export function fieldsWithValue(place: Place, exit: Exit, types: Field['type'][]): string[] {
  const draft = new Draft(place);
  const fields = Object.entries(draft.graph.state ?? {});
  const shows = fields.flatMap(([name, { type, writeOnly }]) => (types.includes(type) && !writeOnly ? name : []));
  if (shows.length === 0) return [];
  // The compiler is asked, by adding a step there that reads them all.
  const next = targetOf(draft.graph, exit);
  const reader = draft.node('Reader', { kind: 'interrupt', question: '?', shows });
  draft.wire(reader, 'approved', next ?? draft.next(exit));
  draft.wire(exit.from, exit.port, reader);
  const unset = compile(draft.root).diagnostics.filter(
    ({ code, subgraph = [] }) => code === 'unset-field' && subgraph.join('/') === place.path.join('/'),
  );
  return shows.filter((name) => !unset.some(({ field }) => field === name));
}

/**
 * Adds an input, and returns its name. The graph's scenarios give it `sample`. A node that runs the graph passes on its
 * own field of that name, which becomes an input there if there is none.
 */
export function addInput(draft: Draft, wanted: string, field: Field, sample: Json): string {
  const name = draft.field(wanted, field);
  draft.edit((graph) =>
    patch(setInput(graph, name, true), {
      scenarios: (all) => all.map((scenario) => ({ ...scenario, input: { ...scenario.input, [name]: sample } })),
    }),
  );
  const called = draft.path.at(-1) ?? '';
  for (const path of graphPaths(draft.root)) {
    if (resolveSubgraph(draft.root, path, called)?.join('/') !== draft.path.join('/')) continue;
    const { nodes, edges } = graphAt(draft.root, path) as GraphDocument;
    const callers = nodes.filter((node) => calledSubgraph(node) === called).map(({ id }) => id);
    if (callers.length === 0 || path.join('/') === draft.path.join('/')) continue;
    const outer = new Draft({ root: draft.root, path });
    const ways = edges.filter(({ to }) => callers.includes(to));
    const isThere = ways.length > 0 && ways.every((way) => fieldsWithValue(outer, way, [field.type]).includes(wanted));
    const passed = isThere ? wanted : addInput(outer, wanted, field, sample);
    outer.edit((graph) => ({
      ...graph,
      nodes: graph.nodes.map((node) =>
        node.kind === 'subgraph' && callers.includes(node.id)
          ? { ...node, args: { ...node.args, [name]: passed } }
          : node,
      ),
    }));
    draft.root = outer.root;
  }
  return name;
}
