// What `where` and `withinMs` need to know of the calls that `requires` counts. A run keeps only the values that some
// `where` reads, and only of the latest of equal calls, so reading one order a thousand times keeps one record.
import { isJsonObject, type Json, type JsonObject, type Test } from '@interlock/shared';
import type { Expression } from '../../expressions/expression.ts';
import type { RequirementPlan, ToolPlan } from '../../plan/plan.ts';
import { canonicalJson } from '../../values/hash.ts';
import { copyJson, setMember } from '../../values/plain.ts';
import { nextClock, type Visit } from '../state/context.ts';
import { SECRET } from '../state/secrets.ts';
import type { EarlierCall, Run, Scope } from '../state/snapshot.ts';
import { testCondition } from './evaluate.ts';

export const hasConditions = ({ where, withinMs }: RequirementPlan): boolean =>
  where !== undefined || withinMs !== undefined;

/** Copies the value at a path from one object to the other, if it has one. */
function copyPart(from: JsonObject, to: JsonObject, [name, ...rest]: string[]): void {
  if (name === undefined) Object.assign(to, copyJson(from));
  if (name === undefined || !Object.hasOwn(from, name)) return;
  const value = from[name] as Json;
  if (isJsonObject(value) && rest.length > 0) {
    if (!Object.hasOwn(to, name)) setMember(to, name, {});
    copyPart(value, to[name] as JsonObject, rest);
  } else setMember(to, name, copyJson(value));
}

function partsRead({ requiredAs }: ToolPlan, call: JsonObject): JsonObject {
  const parts: JsonObject = {};
  for (const reference of requiredAs.flatMap(({ where }) => where?.references ?? []))
    if (reference.type === 'variable' && reference.name === 'earlier') copyPart(call, parts, reference.members);
  return parts;
}

function replaceRecords({ secrets }: Run, { history }: Scope, group: string, hash: string, calls: EarlierCall[]): void {
  history.earlier ??= {};
  history.earlier[group] ??= {};
  for (const { secret } of history.earlier[group][hash] ?? []) if (secret) delete secrets.values[secret];
  history.earlier[group][hash] = calls;
}

/** Makes the record of a call that has just ended `ok`. Its `args` and `result` are those that events may show. */
export function recordOf(at: Visit, plan: ToolPlan, call: JsonObject): EarlierCall {
  const [endedAt, values] = [at.snapshot.now, partsRead(plan, call)];
  // Any part of a result may be the secret that a node saves from it.
  const secret = plan.secretResult ? SECRET.earlier(nextClock(at)) : undefined;
  if (secret) at.secrets.values[secret] = values;
  return secret ? { endedAt, secret } : { endedAt, values };
}

export function noteEarlierCall(at: Visit, plan: ToolPlan, group: string, hash: string, call: JsonObject): void {
  replaceRecords(at, at.scope, group, hash, [recordOf(at, plan, call)]);
}

const valuesOf = ({ secrets }: Run, { secret, values }: EarlierCall): Json =>
  (secret ? secrets.values[secret] : values) ?? {};

/** Keeps the latest call of each branch at a join, since they must all meet a condition. Of like ones, the oldest. */
export function mergeEarlierCalls(at: Visit, branches: Scope[]): void {
  const merged = new Map<string, { group: string; hash: string; calls: Map<string, EarlierCall> }>();
  for (const { history } of branches) {
    for (const [group, byHash] of history.earlier ? Object.entries(history.earlier) : []) {
      for (const [hash, own] of Object.entries(byHash)) {
        const all = merged.get(group + hash) ?? { group, hash, calls: new Map<string, EarlierCall>() };
        merged.set(group + hash, all);
        for (const call of own) {
          const values = canonicalJson(valuesOf(at, call));
          const like = all.calls.get(values);
          const [kept, dropped] = like && like.endedAt <= call.endedAt ? [like, call] : [call, like];
          all.calls.set(values, kept);
          if (dropped?.secret) delete at.secrets.values[dropped.secret];
        }
      }
    }
  }
  for (const { group, hash, calls } of merged.values()) replaceRecords(at, at.scope, group, hash, [...calls.values()]);
}

function testWhere(at: Visit, where: Expression, args: JsonObject, call: EarlierCall): Test {
  const tested = testCondition(at, 'where', where, { args, earlier: valuesOf(at, call) });
  if (!call.secret) return tested;
  const facts = tested.facts.map(({ value, ...fact }) => (/^earlier\b/.test(fact.text) ? fact : { ...fact, value }));
  return { ...tested, facts, error: tested.error && 'it could not be computed' };
}

/** Why a call that ended `ok` does not meet a requirement: its age in milliseconds, or the test of `where`. */
export interface Shortfall {
  ageMs?: number;
  tested?: Test;
}

/** Returns why the calls that count under one hash fall short of a requirement's conditions, if they do. */
export function shortfallOf(
  at: Visit,
  { where, withinMs = Infinity }: RequirementPlan,
  args: JsonObject,
  calls: EarlierCall[] | undefined,
): Shortfall | undefined {
  if (!calls) return {};
  for (const call of calls) {
    const ageMs = at.snapshot.now - call.endedAt;
    if (ageMs > withinMs) return { ageMs };
    const tested = where && testWhere(at, where, args, call);
    if (tested && !tested.holds) return { tested };
  }
  return undefined;
}
