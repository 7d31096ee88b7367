// `requires` goes by the latest result: of a tool's calls with equal arguments, only the one that ended last counts.
import type { CallPort, Json, JsonObject } from '@interlock/shared';
import type { ToolPlan } from '../../plan/plan.ts';
import { hmacOf } from '../../values/hash.ts';
import type { Visit } from '../state/context.ts';
import type { Run, Scope } from '../state/snapshot.ts';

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

export function noteOutcome(at: Visit, { name, requiredAs }: ToolPlan, args: JsonObject, port: CallPort): void {
  for (const { same } of requiredAs)
    setOutcome(at.scope, groupOf(name, same.length === 0), hashArguments(at, same, args), port === 'ok');
}

/** Whether a call of `tool` that agrees with `args` on `same` has ended `ok`, with no equal call failing after it. */
export function isRequirementMet(at: Visit, tool: string, same: string[], args: JsonObject): boolean {
  const innermostFirst = at.visible.map(({ history }) => history.outcomes?.[groupOf(tool, same.length === 0)] ?? {});
  const isOk = (hash: string): boolean => innermostFirst.find((outcomes) => hash in outcomes)?.[hash] ?? false;
  if (same.length > 0) return isOk(hashArguments(at, same, args));
  return innermostFirst.some((outcomes) => Object.keys(outcomes).some(isOk));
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
