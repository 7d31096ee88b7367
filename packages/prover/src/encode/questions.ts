import { known, type NodePlan } from '@interlock/engine';
import { atMost, equal, subtract } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import { is, mayBe, numberOf, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import type { Summary } from './encoding.ts';
import { evaluateAll, roundsOf } from './evaluate.ts';
import { type Judgement, judgeApproval, judgeCall, judgeRules, type Tested, test } from './rules.ts';
import type { Scope } from './scope.ts';
import { CELL, countOf, type Flow, flagOf, heldIn, kindOf, type State } from './state.ts';
import { traitsOf } from './traits.ts';

/** The cells that a round may change, and the tools that it may call for `requires`. */
export type Changing = Record<'flags' | 'counts' | 'values' | 'tools', Set<string>>;

/** Some things that are true or false of a state: as many, and in the same order, for every state. */
type Questions = (state: State) => Term[];

const MOST_NUMBERS_RELATED = 6;

/** `a <= b` and `b <= a`, so that the edge of a threshold is known from either side. */
function orderings(world: World, [a, b]: [Value, Value]): Term[] {
  const { t } = world;
  const numeric = t.and(is(world, a, 'int', 'double'), is(world, b, 'int', 'double'));
  if (numeric === FALSE) return [FALSE, FALSE];
  const [x, y] = [numberOf(world, a), numberOf(world, b)];
  return [t.and(numeric, atMost(t, x, y)), t.and(numeric, atMost(t, y, x))];
}

function partsOf(world: World, { yes, atoms }: Tested): Term[] {
  return [yes, ...atoms.flatMap(({ holds, operands }) => [holds, ...(operands ? orderings(world, operands) : [])])];
}

const partsOfRules = (world: World, judgements: Judgement[]): Term[] =>
  judgements.flatMap(({ holds, tested }) => [holds, ...tested.flatMap((condition) => partsOf(world, condition))]);

/** What would be checked at a node. */
function rulesAt(scope: Scope, node: NodePlan): Questions {
  return (state) => {
    const ofCalls = node.uses.calls.flatMap(({ tool: name, args: expressions }) => {
      const tool = known(scope.graph.tools, name);
      const args = evaluateAll(scope, state, expressions).value;
      return [...judgeCall(scope, state, tool, args), ...judgeApproval(scope, state, tool, args, expressions)];
    });
    return partsOfRules(scope.world, [...judgeRules(scope, state, node.rules), ...ofCalls]);
  };
}

/** What would be decided at a node. */
function decisionsAt(scope: Scope, node: NodePlan): Questions {
  const { world } = scope;
  const { loop, conditions = [] } = traitsOf(node);
  if (loop) return (state) => [atMost(world.t, roundsOf(scope, state, node.id), world.t.number(loop.max))];
  return (state) => conditions.flatMap((when) => partsOf(world, test(scope, state, when)));
}

/** Each cell by itself, against what it was, and how its growth compares with that of the counts. */
function cellQuestions(world: World, entry: State, forgotten: State, { flags, counts, values }: Changing): Questions {
  const { t } = world;
  const measures = [
    ...[...counts].map(
      (cell) =>
        (state: State): Term =>
          countOf(world, state, cell),
    ),
    ...[...values].flatMap((cell) => {
      const tag = (['int', 'list'] as const).find((name) => mayBe(heldIn(world, forgotten, cell), name));
      const measure = (value: Value): Term => (tag === 'int' ? value.int() : value.size());
      return tag
        ? (state: State): Term =>
            t.ite(is(world, heldIn(world, state, cell), tag), measure(heldIn(world, state, cell)), t.number(0))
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
      ...[...counts].map((cell) => equal(t, countOf(world, state, cell), t.number(0))),
      ...[...values].flatMap((cell) => {
        const [now, then] = [heldIn(world, state, cell), heldIn(world, entry, cell)];
        return [is(world, now, 'absent'), equalValues(world, now, then, 0), ...orderings(world, [now, then])];
      }),
      ...related.slice(0, 1 + counts.size).flatMap((a) => related.flatMap((b) => [atMost(t, a, b), atMost(t, b, a)])),
    ];
  };
}

interface Round {
  entry: State;
  /** The state that the summary begins with. */
  state: State;
  changing: Changing;
  arrivals: Flow[];
  nodes: NodePlan[];
}

/** What an invariant may be made of, with the most promising first. To ask how each field has changed is slow. */
export function questionsAbout(
  scope: Scope,
  { entry, state, changing, arrivals, nodes }: Round,
  aboutFields: boolean,
): ReturnType<Summary['questions']> {
  const { world, graph } = scope;
  const all = [...graph.nodes.values()];
  const isAffected = (questions: Questions): boolean => {
    const before = questions(entry);
    return questions(state).some((term, place) => term !== before[place]);
  };
  const atEnd: Questions = (at) => partsOfRules(world, judgeRules(scope, at, graph.endRules));
  // The run's own status is no rule's concern, and questions about it would crowd out better ones.
  const isStatus = (cell: string): boolean =>
    scope.prefix === '' && (kindOf(cell) === 'doubt' || (cell === CELL.irreversible && !scope.parent));
  const flags = new Set([...changing.flags].filter((cell) => !isStatus(cell)));
  const groups = [
    ...[...all.map((node) => rulesAt(scope, node)), atEnd].filter(isAffected),
    ...nodes.map((node) => decisionsAt(scope, node)),
    ...all.map((node) => decisionsAt(scope, node)).filter(isAffected),
    cellQuestions(world, entry, state, { ...changing, flags, values: aboutFields ? changing.values : new Set() }),
  ];
  const ask: Questions = (at) => groups.flatMap((questions) => questions(at));
  const assumed = ask(state);
  const seen = new Set<Term>();
  const kept = assumed.map((term) => !isConstant(term) && seen.size < seen.add(term).size);
  const useful = (terms: Term[]): Term[] => terms.filter((_, place) => kept[place]);
  return {
    assumed: useful(assumed),
    arrivals: arrivals.map((flow) => ({ when: flow.reach, answers: useful(ask(flow.state)) })),
  };
}
