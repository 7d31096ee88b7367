import type { RequirementPlan, ToolPlan } from '@interlock/engine';
import { asCondition } from '../expressions/translate.ts';
import { atMost, subtract } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { equalValues } from '../values/lists.ts';
import { unknownOf } from '../values/unknown.ts';
import { choose, constant, identityOf, is, objectOf, present, type Value } from '../values/value.ts';
import { clockOf } from './clock.ts';
import { evaluate } from './evaluate.ts';
import type { Scope } from './scope.ts';
import type { EarlierCall, Flow, State } from './state.ts';
import { callsThatStand, undoesRequired } from './undo.ts';

/** Without `same`, this many earlier `ok`s are compared with every failure. Whether the others count is left open. */
const MOST_COMPARED = 8;

function withEarlier({ journal, parent }: Scope, state: State, call: Omit<EarlierCall, 'order' | 'seen'>): State {
  const entry = { ...call, order: journal.tick(), seen: parent || call.isSummary ? state.earlier : undefined };
  return { ...state, earlier: new Set([...state.earlier, entry]) };
}

/** Remembers how a call ended, if that matters to some `requires`. Only a call that ended `ok` has a `result`. */
export function rememberResult(scope: Scope, flow: Flow, tool: ToolPlan, args: Value, result?: Value): Flow {
  const matters = tool.requiredAs.length > 0 || (scope.encoding.plan.hasUndo && undoesRequired(scope.graph, tool));
  if (!matters || flow.reach === FALSE) return flow;
  const ended = result && { result, at: clockOf(scope.ctx, flow.state) };
  const call = { tool: tool.name, when: flow.reach, args, isOk: ended !== undefined, ended };
  return { ...flow, state: withEarlier(scope, flow.state, call) };
}

/** Returns the state after any number of further calls of a tool, each of which may have succeeded or failed. */
export function afterAnyCalls(scope: Scope, { reach, state }: Flow, { name, tool }: ToolPlan): State {
  const { ctx } = scope;
  const { value: args } = unknownOf(ctx, tool.input);
  return [false, true].reduce((before, isOk) => {
    const when = ctx.t.and(reach, ctx.t.variable('Bool'));
    return withEarlier(scope, before, { tool: name, when, args, isOk, isSummary: true });
  }, state);
}

/** Returns the values that tell two calls apart: the arguments named in `same`, or else all the arguments. */
function comparedValues(ctx: SymbolicContext, args: Value, same: string[]): Value[] {
  if (same.length === 0) return [args];
  return same.map((name) => {
    const value = args.member(name);
    return choose(ctx, is(ctx, value, 'absent'), constant(ctx, null), present(ctx, value));
  });
}

/** The condition that an earlier call was made, and agreed with `args` in the arguments named in `same`. */
function wasMadeWith(ctx: SymbolicContext, call: EarlierCall, args: Value, same: string[]): Term {
  const { t } = ctx;
  const wanted = comparedValues(ctx, args, same);
  if (call.isSummary) {
    const identity = wanted.flatMap((value) => identityOf(ctx, value));
    return t.and(call.when, t.node('function', 'Bool', `called ${call.when.id} ${JSON.stringify(same)}`, identity));
  }
  const given = comparedValues(ctx, call.args, same);
  return t.and(call.when, ...given.map((value, place) => equalValues(ctx, value, wanted[place] as Value)));
}

/**
 * Whether the latest call that equals `args` ended `ok`: some call did, and each failure was followed by an `ok` that
 * could see it. Parallel branches do not see each other, so if they disagree the failure counts.
 */
function latestIsOk(ctx: SymbolicContext, latestFirst: EarlierCall[], args: Value, same: string[]): Term {
  const { t } = ctx;
  const laterOks: { call: EarlierCall; matches: Term }[] = [];
  const failuresAreOver: Term[] = [];
  let anyOk = FALSE;
  for (const call of latestFirst) {
    const matches = wasMadeWith(ctx, call, args, same);
    if (call.isOk) {
      laterOks.push({ call, matches });
      anyOk = t.or(anyOk, matches);
    } else {
      const seeing = call.seen && laterOks.filter(({ call: { seen } }) => !seen || seen.has(call));
      failuresAreOver.push(t.implies(matches, seeing ? t.any(seeing.map((ok) => ok.matches)) : anyOk));
    }
  }
  return t.and(anyOk, ...failuresAreOver);
}

/** Whether a call that ended `ok` is recent enough, and satisfies `where`, for a later call with `args`. */
function qualifies(
  scope: Scope,
  state: State,
  { where, withinMs }: RequirementPlan,
  call: EarlierCall,
  args: Value,
): Term {
  const { ctx } = scope;
  const { t } = ctx;
  if (!call.ended) return t.variable('Bool');
  const earlier = objectOf(ctx, new Map(Object.entries({ args: call.args, result: call.ended.result })));
  const given = new Map(Object.entries({ args, earlier }));
  return t.and(
    withinMs === undefined ? TRUE : atMost(t, subtract(t, clockOf(ctx, state), call.ended.at), t.number(withinMs)),
    where ? asCondition(ctx, evaluate(scope, state, where, given)).yes : TRUE,
  );
}

/**
 * Whether the latest `ok` that equals `args` passes a test. Each of several parallel branches may have a latest one, and
 * it is left open which of them counts.
 */
function latestPasses(
  ctx: SymbolicContext,
  oks: EarlierCall[],
  args: Value,
  same: string[],
  passes: (call: EarlierCall) => Term,
): Term {
  const { t } = ctx;
  const matching = oks.map((call) => ({ call, matches: wasMadeWith(ctx, call, args, same) }));
  const latest = matching.map(({ call, matches }, place) => {
    const seeing = matching.slice(0, place).filter(({ call: { seen } }) => !seen || seen.has(call));
    return { counts: t.and(matches, t.not(t.any(seeing.map((ok) => ok.matches)))), holds: passes(call) };
  });
  const all = t.all(latest.map(({ counts, holds }) => t.implies(counts, holds)));
  if (oks.every(({ seen }) => !seen)) return all;
  return t.or(all, t.and(t.maybe(), t.any(latest.map(({ counts, holds }) => t.and(counts, holds)))));
}

/** Whether one entry of a tool's `requires` is met, for a call with `args`. */
export function isMet(scope: Scope, state: State, requirement: RequirementPlan, args: Value): Term {
  const { ctx } = scope;
  const { t } = ctx;
  const { tool, same, where, withinMs } = requirement;
  const calls = callsThatStand(scope, state, tool).sort((a, b) => b.order - a.order);
  const oks = calls.filter(({ isOk }) => isOk);
  const isMetFor = (compared: Value): Term => {
    const isOk = latestIsOk(ctx, calls, compared, same);
    if (!where && withinMs === undefined) return isOk;
    return t.and(
      isOk,
      latestPasses(ctx, oks, compared, same, (call) => qualifies(scope, state, requirement, call, args)),
    );
  };
  if (same.length > 0) return isMetFor(args);
  if (oks.every((ok) => ok.args.names?.length === 0)) return oks[0] ? isMetFor(oks[0].args) : FALSE;
  return t.any(
    oks.map((ok, place) => (place < MOST_COMPARED ? isMetFor(ok.args) : t.and(ok.when, t.variable('Bool')))),
  );
}
