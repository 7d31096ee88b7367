import type { GraphPlan, NodePlan } from '@interlock/engine';
import { type Reply, SERVICE } from '@interlock/shared';
import type { Exchange } from '../encode/encoding.ts';
import { holdsIn, type Model } from '../smt/solver.ts';

const approves = (model: Model, { when, options }: Exchange): boolean =>
  holdsIn(model, when) && options.some((option) => option.port === 'approved' && holdsIn(model, option.when));

/** Names the people who approve more than once in a solution. Anyone else needs no name, and is someone new. */
export function namesIn(exchanges: Exchange[], model: Model): Map<number | undefined, string> {
  const people = exchanges
    .flatMap((exchange) => (exchange.people && approves(model, exchange) ? exchange.people : []))
    .flatMap((person) => model.get(person) || []);
  const twice = new Set(people.filter((person, place) => people.indexOf(person) !== place));
  return new Map([
    [0, SERVICE],
    ...[...twice].map((person, place): [number, string] => [person, `Person ${place + 1}`]),
  ]);
}

/** Counts the questions in other branches that must be answered first, one after another, for no `notBy` to bar anyone. */
function turnOf(graph: GraphPlan, node: NodePlan, seen = new Set<NodePlan>()): number {
  seen.add(node);
  const earlier = [...graph.nodes.values()].filter(
    (other) => other.branch !== node.branch && other.question?.notBy.includes(node.id) && !seen.has(other),
  );
  return Math.max(0, ...earlier.map((other) => 1 + turnOf(graph, other, seen)));
}

/** Returns the answers that end a question as `reply` does. An approval takes one for each person of the quorum. */
export function answersOf(
  { graph, node, people }: Exchange,
  reply: Reply,
  model: Model,
  names: ReturnType<typeof namesIn>,
): Reply[] {
  if (reply.port !== 'approved' || !node.question) return [reply];
  return Array.from({ length: node.question.quorum }, (_, place) => {
    const person = people?.[place];
    const by = person && names.get(model.get(person));
    if (!by) return reply;
    const afterMs = node.branch && turnOf(graph, node);
    return { ...reply, by, ...(afterMs && { afterMs }) };
  });
}
