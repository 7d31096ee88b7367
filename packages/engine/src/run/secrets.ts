import { isJsonObject, type Json, type JsonObject, MASK } from '@interlock/shared';
import { hmacOf } from '../values/hash.ts';
import { copyJson, setMember, textOf } from '../values/plain.ts';
import type { CallEffect } from './protocol.ts';
import type { Run, Scope } from './snapshot.ts';

/** The keys of `Secrets.values`. */
export const SECRET = {
  field: (scope: Scope, field: string): string => `field ${field} ${scope.id}`,
  args: (call: string, verify?: true): string => `${verify ? 'lookup' : 'args'} ${call}`,
  /** An `ok` that is held back while `verify.always` looks it up. */
  result: (call: string): string => `result ${call}`,
  /** The arguments of the calls in a specialist's latest turn, and every secret that its model has given. */
  requests: (scope: Scope): string => `requests ${scope.id}`,
  spoken: (scope: Scope): string => `spoken ${scope.id}`,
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

/** Arguments fit for hashing: a six-digit code is easy to guess from its plain hash. */
export function sealed({ secrets }: Run, args: JsonObject, secretArgs: Set<string>): JsonObject {
  if (secretArgs.size === 0) return args;
  return replacing(
    args,
    (name) => secretArgs.has(name),
    (value) => hmacOf(secrets.hmacKey, value),
  );
}

/** A backend may echo a secret that it was given, as in "123456 is not the code". */
export function scrubbed<Value extends Json | undefined>(value: Value, secrets: Json[]): Value {
  if (secrets.length === 0 || value === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => scrubbed(item, secrets)) as Value;
  if (isJsonObject(value))
    return replacing(
      value,
      () => true,
      (member) => scrubbed(member, secrets),
    ) as Value;
  if (typeof value !== 'string') return (secrets.includes(value) ? MASK : value) as Value;
  return secrets
    .map(textOf)
    .filter(Boolean)
    .reduce<string>((text, secret) => text.replaceAll(secret, MASK), value) as Value;
}

/** The id of an attempt is that of its call, a dot and its number. */
export function callIdOf(attemptId: string): string {
  const dot = attemptId.indexOf('.');
  return dot < 0 ? attemptId : attemptId.slice(0, dot);
}

/** A copy of an attempt's real arguments. Call it before the next step: a call's secrets go when it ends. */
export function revealArgs({ secrets }: Pick<Run, 'secrets'>, effect: CallEffect): JsonObject {
  if (!Object.values(effect.args).includes(MASK)) return copyJson(effect.args);
  return copyJson(
    (secrets.values[SECRET.args(callIdOf(effect.id), effect.verify)] as JsonObject | undefined) ?? effect.args,
  );
}
