// Which approvals cover a call, and how many people are behind them.
//
// A person is a number above 0, and 0 is a service or nobody. For each node that `approvers()` counts, the state has the
// people of its latest approval. The engine's `notBy` also bars those of earlier rounds, so this allows more than it does.
import {
  approvedFields,
  type GraphPlan,
  isCounted,
  known,
  type NodePlan,
  needsPeople,
  readsToCover,
  soleVariable,
} from '@interlock/engine';
import { bounded, countHappening, equal, less } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Exchange } from './encoding.ts';
import type { NodeInScope, Scope } from './scope.ts';
import { CELL, cellTypeOf, countOf, type Flow, flagOf, type State, withCount } from './state.ts';
import { traitsOf } from './traits.ts';

/** Whether the node `approver` has approved a call whose arguments read the fields in `reads`. */
export function approves(
  { ctx, graph, parent }: Scope,
  state: State,
  approver: string,
  tool: string,
  reads: string[],
): Term {
  const { t } = ctx;
  const listed = new Set(approvedFields(known(graph.nodes, approver)));
  const stands = t.and(flagOf(state, CELL.passed(approver, 'approved')), flagOf(state, CELL.unused(approver, tool)));
  const direct = reads.every((name) => listed.has(name)) ? stands : FALSE;
  if (!parent) return direct;

  const { batch } = traitsOf(parent.fork);
  const [list, item] = [batch && soleVariable(batch.items), parent.fork.forks?.itemField];
  const coversItem =
    list !== undefined &&
    listed.has(list) &&
    reads.some((name) => name === item) &&
    reads.every((name) => name === item || listed.has(name));
  const givenInParent = parent.scope.parent ? flagOf(parent.state, CELL.left(approver)) : TRUE;
  const covered = coversItem ? t.and(stands, flagOf(state, CELL.covered), givenInParent) : FALSE;
  return t.ite(flagOf(state, CELL.left(approver)), direct, covered);
}

export const isPerson = (cell: string): boolean => cellTypeOf(cell) === 'person';

const cellsOf = ({ id, question }: NodePlan): string[] =>
  Array.from({ length: question?.quorum ?? 0 }, (_, place) => CELL.person(id, place));

const peopleAt = (ctx: SymbolicContext, state: State, node: NodePlan): Term[] =>
  cellsOf(node).map((cell) => countOf(ctx, state, cell));

const mayBeService = (graph: GraphPlan, node: NodePlan): boolean =>
  node.question?.role === undefined && !needsPeople(graph, node);

const isAmong = ({ t }: SymbolicContext, person: Term, people: Term[]): Term =>
  t.and(less(t, t.number(0), person), t.any(people.map((other) => equal(t, person, other))));

const areApart = (ctx: SymbolicContext, some: Term[], others: Term[]): Term =>
  ctx.t.not(ctx.t.any(some.map((person) => isAmong(ctx, person, others))));

/** Lists the counted nodes whose approvers may not answer at a node. */
const barredBy = (graph: GraphPlan, { question }: NodePlan): NodePlan[] =>
  (question?.notBy ?? []).map((id) => known(graph.nodes, id)).filter((other) => isCounted(graph, other));

/** Lists each counted node with each one that its `notBy` names. */
function barredPairs(graph: GraphPlan): [NodePlan, NodePlan][] {
  const ids = new Set([...graph.countedApprovals].flatMap((tool) => known(graph.tools, tool).approvers));
  return [...ids]
    .map((id) => known(graph.nodes, id))
    .flatMap((node) =>
      barredBy(graph, node).flatMap((other): [NodePlan, NodePlan][] => (other === node ? [] : [[node, other]])),
    );
}

/** Lets the solver choose who approves at a node. Examples prefer someone new each time. */
export function approvedBy(
  { ctx, scope, node }: NodeInScope,
  { reach, state }: Flow,
  exchange: Exchange,
  name: string,
): Flow {
  const { t } = ctx;
  const { graph, journal } = scope;
  if (!isCounted(graph, node)) return { reach, state };
  const isService = mayBeService(graph, node) ? t.maybe(`${name} service`) : FALSE;
  const people = cellsOf(node).map((_, place) => {
    const person = bounded(t, 'Int', 1, Infinity, `${name} person ${place}`);
    person.softConstraint ??= equal(t, person, t.number(journal.tick()));
    return t.ite(isService, t.number(0), person);
  });
  exchange.people = people;
  // The order of a quorum's people does not matter, and fixing one is the cheapest way to say that they differ.
  const differ = people.slice(1).map((person, place) => less(t, people[place] ?? person, person));
  const barred = barredBy(graph, node).flatMap((other) => peopleAt(ctx, state, other));
  return {
    reach: t.and(reach, ...differ, areApart(ctx, people, barred)),
    state: people.reduce((before, person, place) => withCount(before, CELL.person(node.id, place), person), state),
  };
}

/** Nodes that bar each other share nobody, whichever was answered first. Parallel branches learn that at their join. */
export function mutualBarsHold({ ctx, graph }: Scope, state: State): Term {
  const mutual = barredPairs(graph).filter(([node, other]) => other.question?.notBy.includes(node.id));
  return ctx.t.all(
    mutual.map(([node, other]) => areApart(ctx, peopleAt(ctx, state, node), peopleAt(ctx, state, other))),
  );
}

/** Returns what a loop's invariant may need to say about people: who is kept apart, and who is no service. */
export function predicatesOnPeople({ ctx, graph }: Scope, state: State): Term[] {
  const open = [...graph.nodes.values()].filter((node) => isCounted(graph, node) && mayBeService(graph, node));
  return [
    ...barredPairs(graph).map(([node, other]) =>
      areApart(ctx, peopleAt(ctx, state, node), peopleAt(ctx, state, other)),
    ),
    ...open.flatMap((node) => peopleAt(ctx, state, node).map((person) => less(ctx.t, ctx.t.number(0), person))),
  ];
}

/** Evaluates `approvers()`. The largest quorum is counted first, so it counts in full whatever a summary forgets. */
export function countApprovers(scope: Scope, state: State, tool: string): Term {
  const { ctx, graph, node = known(graph.nodes, graph.start), ownApproval } = scope;
  const { t } = ctx;
  const reads = readsToCover(graph, node, tool);
  const approvals = (reads ? known(graph.tools, tool).approvers : [])
    .filter((id, place, ids) => ids.indexOf(id) === place)
    .map((id) => known(graph.nodes, id))
    .map((approver) => ({
      covers: approves(scope, state, approver.id, tool, reads ?? []),
      people: peopleAt(ctx, state, approver),
      isSure: !mayBeService(graph, approver),
    }))
    .sort((one, other) => other.people.length - one.people.length);
  const counted = approvals.flatMap(({ covers, people, isSure }, place) =>
    people.map((person) => {
      const isCountedAlready = approvals
        .slice(0, place)
        .map((earlier) => t.and(earlier.covers, isAmong(ctx, person, earlier.people)));
      return { when: t.and(covers, isSure ? TRUE : less(t, t.number(0), person), t.not(t.any(isCountedAlready))) };
    }),
  );
  return countHappening(t, ownApproval?.tool === tool ? [...counted, ownApproval] : counted);
}
