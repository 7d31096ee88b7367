import { FORMAT_VERSION, type GraphDocument, type Note } from '@interlock/shared';
import { pick } from './records.ts';
import { namesOf, type Subject } from './subjects.ts';
import { usesOf } from './uses.ts';

/** Copied nodes are a graph with this name, which lets a paste tell them from a whole graph. */
const FRAGMENT_NAME = 'Interlock clipboard';

export const isFragment = ({ name }: GraphDocument): boolean => name === FRAGMENT_NAME;

/**
 * Copies nodes into a graph of their own, with the edges between them and the fields, tools and subgraphs they need.
 */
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
  // A tool may need other tools through `verify` or `requires`, so this repeats until no tool is added.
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
