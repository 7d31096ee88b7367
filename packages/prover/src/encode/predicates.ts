// Chooses the predicates from which `solve/invariants.ts` builds a loop's invariant. The choice affects only how much
// can be proved, because every invariant is checked by induction.
import { known, type NodePlan } from '@interlock/engine';
import { atMost, equal, subtract } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { equalValues } from '../values/lists.ts';
import { is, mayBe, numberOf, type Value } from '../values/value.ts';
import { isPerson, predicatesOnPeople } from './approvals.ts';
import { isTime } from './clock.ts';
import type { Summary } from './encoding.ts';
import { evaluateAll, roundsOf } from './evaluate.ts';
import { type Judgement, judgeApproval, judgeCall, judgeRules, type TestedCondition, test } from './rules.ts';
import type { Scope } from './scope.ts';
import { CELL, cellTypeOf, countOf, type Flow, flagOf, heldIn, type State } from './state.ts';
import { traitsOf } from './traits.ts';

/** The cells that a round can change, and the tools that it can call and that another tool `requires`. */
export type Changing = Record<'flags' | 'counts' | 'values' | 'tools', Set<string>>;

/** Evaluates some predicates in a state. It must return the same predicates, in the same order, for every state. */
type Predicates = (state: State) => Term[];

const MOST_NUMBERS_RELATED = 6;

/** Returns `a <= b` and `b <= a`, so that an invariant can describe either side of a threshold. */
function orderings(ctx: SymbolicContext, [a, b]: [Value, Value]): Term[] {
  const { t } = ctx;
  const numeric = t.and(is(ctx, a, 'int', 'double'), is(ctx, b, 'int', 'double'));
  if (numeric === FALSE) return [FALSE, FALSE];
  const [x, y] = [numberOf(ctx, a), numberOf(ctx, b)];
  return [t.and(numeric, atMost(t, x, y)), t.and(numeric, atMost(t, y, x))];
}

function partsOf(ctx: SymbolicContext, { yes, atoms }: TestedCondition): Term[] {
  return [yes, ...atoms.flatMap(({ holds, operands }) => [holds, ...(operands ? orderings(ctx, operands) : [])])];
}

const partsOfRules = (ctx: SymbolicContext, judgements: Judgement[]): Term[] =>
  judgements.flatMap(({ holds, tested }) => [holds, ...tested.flatMap((condition) => partsOf(ctx, condition))]);

/** Returns the predicates in the rules that are checked at a node. */
function rulesAt(around: Scope, node: NodePlan): Predicates {
  const scope = { ...around, node };
  return (state) => {
    const ofCalls = node.uses.calls.flatMap(({ tool: name, args: expressions }) => {
      const tool = known(scope.graph.tools, name);
      const args = evaluateAll(scope, state, expressions).value;
      return [...judgeCall(scope, state, tool, args), ...judgeApproval(scope, state, tool, args, expressions)];
    });
    return partsOfRules(scope.ctx, [...judgeRules(scope, state, node.rules), ...ofCalls]);
  };
}

/** Returns the predicates by which a loop or a router chooses its port. */
function decisionsAt(around: Scope, node: NodePlan): Predicates {
  const scope = { ...around, node };
  const { ctx } = scope;
  const { loop, conditions = [] } = traitsOf(node);
  if (loop) return (state) => [atMost(ctx.t, roundsOf(scope, state, node.id), ctx.t.number(loop.max))];
  return (state) => conditions.flatMap((when) => partsOf(ctx, test(scope, state, when)));
}

/** Returns predicates on each changing cell: its value, its change since entry, and its growth beside the counters. */
function cellPredicates(
  ctx: SymbolicContext,
  entry: State,
  havocked: State,
  { flags, counts, values }: Changing,
): Predicates {
  const { t } = ctx;
  const measures = [
    ...[...counts].map(
      (cell) =>
        (state: State): Term =>
          countOf(ctx, state, cell),
    ),
    ...[...values].flatMap((cell) => {
      const tag = (['int', 'list'] as const).find((name) => mayBe(heldIn(ctx, havocked, cell), name));
      const measure = (value: Value): Term => (tag === 'int' ? value.int() : value.size());
      return tag
        ? (state: State): Term =>
            t.ite(is(ctx, heldIn(ctx, state, cell), tag), measure(heldIn(ctx, state, cell)), t.number(0))
        : [];
    }),
  ];
  return (state) => {
    const growths = measures.map((measure) => subtract(t, measure(state), measure(entry)));
    const related = [t.number(0), ...growths.slice(0, MOST_NUMBERS_RELATED)];
    return [
      ...[...flags].flatMap((cell) => {
        const [now, then] = [flagOf(state, cell), flagOf(entry, cell)];
        return [now, t.implies(then, now), t.implies(now, then)];
      }),
      ...[...counts].map((cell) => equal(t, countOf(ctx, state, cell), t.number(0))),
      ...[...values].flatMap((cell) => {
        const [now, then] = [heldIn(ctx, state, cell), heldIn(ctx, entry, cell)];
        return [is(ctx, now, 'absent'), equalValues(ctx, now, then, 0), ...orderings(ctx, [now, then])];
      }),
      ...related.slice(0, 1 + counts.size).flatMap((a) => related.flatMap((b) => [atMost(t, a, b), atMost(t, b, a)])),
    ];
  };
}

interface Round {
  entry: State;
  /** The state in which the summarised round starts. */
  state: State;
  changing: Changing;
  arrivals: Flow[];
  nodes: NodePlan[];
}

/** Lists the predicates for a summary, the most promising first. Those about fields are slow, so they are optional. */
export function predicatesAbout(
  scope: Scope,
  { entry, state, changing, arrivals, nodes }: Round,
  aboutFields: boolean,
): ReturnType<Summary['predicates']> {
  const { ctx, graph } = scope;
  const all = [...graph.nodes.values()];
  const isAffected = (predicates: Predicates): boolean => {
    const before = predicates(entry);
    return predicates(state).some((term, place) => term !== before[place]);
  };
  const atEnd: Predicates = (at) => partsOfRules(ctx, judgeRules(scope, at, graph.endRules));
  // No rule depends on the cells behind the run's own status, and predicates on them would crowd out better ones.
  const isStatus = (cell: string): boolean =>
    scope.prefix === '' && (cellTypeOf(cell) === 'doubt' || (cell === CELL.irreversible && !scope.parent));
  const flags = new Set([...changing.flags].filter((cell) => !isStatus(cell)));
  // A summary already says how times grow, and the conditions that read them give the rest.
  const counts = new Set([...changing.counts].filter((cell) => !isTime(cell) && !isPerson(cell)));
  const groups = [
    ...[...all.map((node) => rulesAt(scope, node)), atEnd].filter(isAffected),
    (at: State): Term[] => predicatesOnPeople(scope, at),
    ...nodes.map((node) => decisionsAt(scope, node)),
    ...all.map((node) => decisionsAt(scope, node)).filter(isAffected),
    cellPredicates(ctx, entry, state, {
      ...changing,
      flags,
      counts,
      values: aboutFields ? changing.values : new Set(),
    }),
  ];
  const ask: Predicates = (at) => groups.flatMap((predicates) => predicates(at));
  const assumed = ask(state);
  const seen = new Set<Term>();
  const kept = assumed.map((term) => !isConstant(term) && seen.size < seen.add(term).size);
  const useful = (terms: Term[]): Term[] => terms.filter((_, place) => kept[place]);
  return {
    assumed: useful(assumed),
    arrivals: arrivals.map((flow) => ({ when: flow.reach, truthValues: useful(ask(flow.state)) })),
  };
}
