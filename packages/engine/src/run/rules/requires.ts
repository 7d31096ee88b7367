// `requires` goes by the latest result: of a tool's calls with equal arguments, only the one that ended last counts.
import type { CallPort, Json, JsonObject } from '@interlock/shared';
import type { RequirementPlan, ToolPlan } from '../../plan/plan.ts';
import { hmacOf } from '../../values/hash.ts';
import type { Visit } from '../state/context.ts';
import { masked } from '../state/secrets.ts';
import type { Call, Run, Scope } from '../state/snapshot.ts';
import { hasConditions, noteEarlierCall, recordOf, type Shortfall, shortfallOf } from './earlier-calls.ts';
import { noteUndoableCall, standingCalls } from './undoable-calls.ts';

/** Returns the key in `History.outcomes`. An empty `same` has its own group, since any call then counts. */
export const groupOf = (tool: string, anyWillDo: boolean): string => (anyWillDo ? `${tool} any` : tool);

/** Hashes the arguments that are compared. It uses an HMAC, since any of them may be a secret. */
function hashArguments({ secrets }: Run, same: string[], args: JsonObject): string {
  return hmacOf(secrets.hmacKey, same.length === 0 ? args : same.map((arg): Json[] => [arg, args[arg] ?? null]));
}

export function setOutcome({ history }: Scope, group: string, hash: string, isOk: boolean): void {
  history.outcomes ??= {};
  history.outcomes[group] ??= {};
  history.outcomes[group][hash] = isOk;
}

export function noteOutcome(
  at: Visit,
  plan: ToolPlan,
  { id, key }: Pick<Call, 'id' | 'key'>,
  args: JsonObject,
  port: CallPort,
  result: Json = null,
): void {
  const shown = (): JsonObject => ({ args: masked(args, (name) => plan.secretArgs.has(name)), result });
  for (const requirement of plan.requiredAs) {
    const { same } = requirement;
    const [group, hash] = [groupOf(plan.name, same.length === 0), hashArguments(at, same, args)];
    if (plan.undo) {
      const record = port === 'ok' ? recordOf(at, plan, shown()) : undefined;
      noteUndoableCall(at, group, hash, { id, key: record || port === 'unknown' ? key : undefined, record });
    } else {
      setOutcome(at.scope, group, hash, port === 'ok');
      if (port === 'ok' && hasConditions(requirement)) noteEarlierCall(at, plan, group, hash, shown());
    }
  }
}

/**
 * Returns undefined if a call that agrees with `args` on `same` has ended `ok`, with no equal call after it, and meets
 * the requirement's conditions. Otherwise says what the newest such call lacks, if there is one.
 */
export function whyUnmet(at: Visit, requirement: RequirementPlan, args: JsonObject): Shortfall | undefined {
  const { tool, same } = requirement;
  const group = groupOf(tool, same.length === 0);
  const innermostFirst = at.visible.map(({ history }) => history);
  const hashes =
    same.length > 0
      ? [hashArguments(at, same, args)]
      : innermostFirst.flatMap(({ outcomes, undoableCalls }) =>
          Object.keys(outcomes?.[group] ?? undoableCalls?.[group] ?? {}).reverse(),
        );
  let newest: Shortfall | undefined;
  for (const hash of hashes) {
    const history = innermostFirst.find(({ outcomes }) => outcomes?.[group]?.[hash] !== undefined);
    const standing = history ? undefined : standingCalls(at, group, hash);
    if (!standing && !history?.outcomes?.[group]?.[hash]) continue;
    const shortfall =
      hasConditions(requirement) && shortfallOf(at, requirement, args, standing ?? history?.earlier?.[group]?.[hash]);
    if (!shortfall) return undefined;
    newest ??= shortfall;
  }
  return newest ?? {};
}

/** Merges the branches' outcomes at a join. A call counts only if it ended `ok` in every branch that made it. */
export function mergeOutcomes(parent: Scope, branches: Scope[]): void {
  for (const wanted of [true, false]) {
    for (const { history } of branches) {
      for (const [group, outcomes] of history.outcomes ? Object.entries(history.outcomes) : []) {
        for (const hash in outcomes) if (outcomes[hash] === wanted) setOutcome(parent, group, hash, wanted);
      }
    }
  }
}
