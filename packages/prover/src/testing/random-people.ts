import { compile, type Plan } from '@interlock/engine';
import type { Caller, Edge, GraphDocument, NodeDocument, Rule } from '@interlock/shared';
import type { Dice } from './dice.ts';
import { randomGraph } from './random-graph.ts';

/** Brute force answers as each of these, and as someone new. */
export const CALLERS: Caller[] = [
  ...['ann', 'bob'].map((id): Caller => ({ id, name: id, kind: 'person', roles: ['reviewer'] })),
  { id: 'bot', name: 'bot', kind: 'service', roles: [] },
];

/** Each question multiplies the runs by the number of people, so brute force covers little of a larger graph. */
const MOST_NODES = 12;

/** Adds approvals with quorums and `notBy`, and conditions on `approvers()`, to one graph and its subgraphs. */
export function withPeople(graph: GraphDocument, dice: Dice): GraphDocument {
  const drawn = [...graph.nodes];
  const condition = (): string =>
    `approvers('pay') ${dice.pick(['>=', '>=', '>=', '==', '<='])} ${dice.pick([1, 2, 2, 3])}`;
  const edges = graph.edges.flatMap((edge, place): Edge[] => {
    if (!dice.chance(['next', 'left', 'right', 'again'].includes(edge.port) ? 70 : 20)) return [edge];
    const id = `p${place}`;
    const isRouter = dice.chance(15);
    const shows = dice.some(['a', 'b', 'list'], 90);
    drawn.push(
      isRouter
        ? { id, kind: 'router', cases: [{ port: 'yes', when: condition() }] }
        : { id, kind: 'interrupt', question: 'Pay?', shows, authorizes: ['pay'], quorum: dice.pick([1, 1, 2]) },
    );
    const ports = isRouter ? ['yes', 'otherwise'] : ['approved', ...dice.some(['rejected'], 25)];
    return [{ ...edge, to: id }, ...ports.map((port) => ({ from: id, port, to: edge.to }))];
  });
  const asking = drawn.flatMap(({ id, kind }) => (kind === 'interrupt' ? id : []));
  const nodes = drawn.map(
    (node): NodeDocument =>
      node.kind === 'interrupt'
        ? { ...node, role: dice.chance(70) ? 'reviewer' : undefined, notBy: dice.some(asking, 55) }
        : node,
  );
  // A rule that is broken ends the run, so each applies only after an approval, and would else hide the rest.
  const rules = ['people0', 'people1', 'people2'].map(
    (id): Rule => ({
      id,
      at: dice.pick<Rule['at']>([{ tool: 'pay' }, { end: true }, { node: dice.pick(nodes.slice(1)).id }]),
      when: asking.length > 0 ? [0, 1].map(() => `passed('${dice.pick(asking)}.approved')`).join(' && ') : undefined,
      require: condition(),
    }),
  );
  const subgraphs = Object.entries(graph.subgraphs ?? {}).map(([name, child]) => [name, withPeople(child, dice)]);
  return { ...graph, nodes, edges, rules, subgraphs: Object.fromEntries(subgraphs) };
}

/** Draws a valid graph as `randomGraph` does, with quorums, `notBy` and rules about how many people approved. */
export function randomGraphWithPeople(dice: Dice): { document: GraphDocument; plan: Plan } {
  for (;;) {
    const drawn = randomGraph(dice, dice.chance(50) ? 'payments' : 'anything').document;
    const document: GraphDocument = JSON.parse(JSON.stringify(withPeople(drawn, dice)));
    const { plan } = compile(document);
    if (plan && [...plan.graphs.values()].reduce((sum, { nodes }) => sum + nodes.size, 0) <= MOST_NODES)
      return { document, plan };
  }
}
