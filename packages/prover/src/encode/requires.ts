import type { ToolPlan } from '@interlock/engine';
import { FALSE, type Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import { unknownOf } from '../values/unknown.ts';
import { choose, constant, identityOf, is, present, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import type { Scope } from './scope.ts';
import type { EarlierCall, Flow, State } from './state.ts';

/** Without `same`, each earlier `ok` is compared with every failure. Beyond this many, an older `ok` may count or not. */
const MOST_COMPARED = 8;

function withEarlier({ journal, parent }: Scope, state: State, call: Omit<EarlierCall, 'order' | 'seen'>): State {
  const entry = { ...call, order: journal.tick(), seen: parent || call.isSummary ? state.earlier : undefined };
  return { ...state, earlier: new Set([...state.earlier, entry]) };
}

/** Remembers how a call ended, if another tool `requires` this one. */
export function rememberResult(scope: Scope, flow: Flow, tool: ToolPlan, args: Value, isOk: boolean): Flow {
  if (tool.requiredAs.length === 0 || flow.reach === FALSE) return flow;
  return { ...flow, state: withEarlier(scope, flow.state, { tool: tool.name, when: flow.reach, args, isOk }) };
}

/** The state after any further calls of a tool, which may have turned its latest results either way. */
export function afterAnyCalls(scope: Scope, { reach, state }: Flow, { name, tool }: ToolPlan): State {
  const { world } = scope;
  const { value: args } = unknownOf(world, tool.input);
  return [false, true].reduce((before, isOk) => {
    const when = world.t.and(reach, world.t.variable('Bool'));
    return withEarlier(scope, before, { tool: name, when, args, isOk, isSummary: true });
  }, state);
}

/** The values by which two calls are told apart: the arguments in `same`, or else all of them. */
function comparedValues(world: World, args: Value, same: string[]): Value[] {
  if (same.length === 0) return [args];
  return same.map((name) => {
    const value = args.member(name);
    return choose(world, is(world, value, 'absent'), constant(world, null), present(world, value));
  });
}

/** True in the runs in which an earlier call was made, and was equal in `same` to a call with `args`. */
function wasMadeWith(world: World, call: EarlierCall, args: Value, same: string[]): Term {
  const { t } = world;
  const wanted = comparedValues(world, args, same);
  if (call.isSummary) {
    const identity = wanted.flatMap((value) => identityOf(world, value));
    return t.and(call.when, t.node('function', 'Bool', `called ${call.when.id} ${JSON.stringify(same)}`, identity));
  }
  const given = comparedValues(world, call.args, same);
  return t.and(call.when, ...given.map((value, place) => equalValues(world, value, wanted[place] as Value)));
}

/**
 * Whether the latest of the calls that are equal to `args` ended `ok`: one did, and each failure was followed by an `ok`
 * that could see it. Branches of a fork do not see each other, so where they disagree the failure stands.
 */
function latestIsOk(world: World, latestFirst: EarlierCall[], args: Value, same: string[]): Term {
  const { t } = world;
  const laterOks: { call: EarlierCall; matches: Term }[] = [];
  const failuresAreOver: Term[] = [];
  let anyOk = FALSE;
  for (const call of latestFirst) {
    const matches = wasMadeWith(world, call, args, same);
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

/** Whether one entry of a tool's `requires` is met, for a call with `args`. */
export function isMet(world: World, state: State, { tool, same }: ToolPlan['tool']['requires'][0], args: Value): Term {
  const { t } = world;
  const calls = [...state.earlier].filter((call) => call.tool === tool).sort((a, b) => b.order - a.order);
  if (same.length > 0) return latestIsOk(world, calls, args, same);
  const oks = calls.filter(({ isOk }) => isOk);
  if (oks.every((ok) => ok.args.names?.length === 0)) return oks[0] ? latestIsOk(world, calls, oks[0].args, []) : FALSE;
  return t.any(
    oks.map((ok, place) =>
      place < MOST_COMPARED ? latestIsOk(world, calls, ok.args, []) : t.and(ok.when, t.variable('Bool')),
    ),
  );
}
