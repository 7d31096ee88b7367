import { changesBetweenDrafts } from '@interlock/prover';
import { type GraphDocument, quoted, titleOfNode } from '@interlock/shared';

const MOST_EDITS = 5;

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** Words the edits that no run can notice, in a graph and its subgraphs. */
function cosmeticEdits(before: GraphDocument, after: GraphDocument): string[] {
  const titles = new Map(before.nodes.map((node) => [node.id, titleOfNode(node)]));
  const relabelled = after.nodes.flatMap((node) => {
    const was = titles.get(node.id) ?? titleOfNode(node);
    return was === titleOfNode(node) ? [] : `Renamed ${quoted(was)} to ${quoted(titleOfNode(node))}.`;
  });
  const earlier = new Map(Object.entries(before.subgraphs ?? {}));
  return [
    ...(before.name === after.name ? [] : [`Renamed the graph to ${quoted(after.name)}.`]),
    ...relabelled,
    ...(differ(before.description, after.description) ? ['Changed the description.'] : []),
    ...(differ(before.scenarios, after.scenarios) ? ['Changed the scenarios.'] : []),
    ...(differ(before.notes, after.notes) ? ['Changed the notes.'] : []),
    // Cards also move to make room for a new one, which is not worth saying.
    ...(before.nodes.length === after.nodes.length && differ(before.layout, after.layout) ? ['Moved cards.'] : []),
    ...Object.entries(after.subgraphs ?? {}).flatMap(([name, graph]) =>
      cosmeticEdits(earlier.get(name) ?? graph, graph),
    ),
  ];
}

/** Says in a few sentences what a revision changed. The edits that can affect a run come first. */
export function describeRevision(before: GraphDocument, after: GraphDocument): string[] {
  const changes = changesBetweenDrafts(before, after).map(({ message }) => message);
  const edits = [...new Set([...changes, ...cosmeticEdits(before, after)])];
  if (edits.length === 0) return [differ(before, after) ? 'Changed nothing that affects a run.' : 'Changed nothing.'];
  if (edits.length <= MOST_EDITS) return edits;
  return [
    ...edits.slice(0, MOST_EDITS - 1),
    `Made ${(edits.length - MOST_EDITS + 1).toLocaleString('en')} more edits.`,
  ];
}
