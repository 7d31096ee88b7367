import { type Json, type JsonObject, MASK } from '@interlock/shared';
import { longParts } from '../../values/echoes.ts';
import { hmacOf } from '../../values/hash.ts';
import { copyJson, setMember } from '../../values/plain.ts';
import type { CallEffect } from './protocol.ts';
import type { Run, Scope } from './snapshot.ts';

/** The keys of `Secrets.values`. */
export const SECRET = {
  field: (scope: Scope, field: string): string => `field ${field} ${scope.id}`,
  args: (call: string, verify?: true): string => `${verify ? 'lookup' : 'args'} ${call}`,
  /** The result of a write that ended `ok`, kept while `verify.always` looks the write up. */
  result: (call: string): string => `result ${call}`,
  /** A secret result that a repeat may need. */
  firstResult: (call: string): string => `first result ${call}`,
  /** The real arguments of the undo of the write with this key. */
  undo: (key: string): string => `undo ${key}`,
  shared: 'shared',
  /** What `where` reads of a call whose result is secret. */
  earlier: (clock: number): string => `earlier ${clock}`,
  /** The bound arguments that read the clock, as they were shown to an approver. */
  bound: (scope: Scope): string => `bound ${scope.id}`,
  /** The real arguments of the calls in a specialist's latest turn, and every secret that its model has given. */
  requests: (scope: Scope): string => `requests ${scope.id}`,
  modelSecrets: (scope: Scope): string => `spoken ${scope.id}`,
};

function replacing(
  values: JsonObject,
  isSecret: (name: string) => boolean,
  replace: (value: Json) => Json,
): JsonObject {
  const replaced: JsonObject = {};
  for (const name of Object.keys(values)) {
    const value = values[name] as Json;
    setMember(replaced, name, isSecret(name) ? replace(value) : value);
  }
  return replaced;
}

export function masked(values: JsonObject, isSecret: (name: string) => boolean): JsonObject {
  return replacing(values, isSecret, () => MASK);
}

/** Replaces secret arguments by their HMAC. A six-digit code would be easy to guess from a plain hash. */
export function withSecretsHashed({ secrets }: Run, args: JsonObject, secretArgs: Set<string>): JsonObject {
  if (secretArgs.size === 0) return args;
  return replacing(
    args,
    (name) => secretArgs.has(name),
    (value) => hmacOf(secrets.hmacKey, value),
  );
}

/** Every reply is searched for echoes of at most this many secrets of earlier calls. */
const MOST_REMEMBERED = 100;

export const rememberedSecrets = ({ secrets }: Run): Json[] => (secrets.values[SECRET.shared] ?? []) as Json[];

/** Remembers secrets that a backend now knows, because it may echo them in its reply to any later call. */
export function rememberSecrets(run: Run, secrets: Json[]): void {
  const parts = longParts(secrets);
  if (parts.length > 0)
    run.secrets.values[SECRET.shared] = [...new Set([...parts, ...rememberedSecrets(run)])].slice(0, MOST_REMEMBERED);
}

/** Returns the id of an attempt's call. An attempt's id is the call's id, a dot and the attempt's number. */
export function callIdOf(attemptId: string): string {
  const dot = attemptId.indexOf('.');
  return dot < 0 ? attemptId : attemptId.slice(0, dot);
}

/** Copies an attempt's real arguments. Call this before the next step, which may delete the call's secrets. */
export function revealArgs({ secrets }: Pick<Run, 'secrets'>, effect: CallEffect): JsonObject {
  if (!Object.values(effect.args).includes(MASK)) return copyJson(effect.args);
  return copyJson(
    (secrets.values[SECRET.args(callIdOf(effect.id), effect.verify)] as JsonObject | undefined) ?? effect.args,
  );
}
