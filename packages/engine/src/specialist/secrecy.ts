import { isJsonObject, type Json, type JsonObject, MASK } from '@interlock/shared';
import { masked, SECRET } from '../run/state/secrets.ts';
import type { RequestedCall } from '../run/state/snapshot.ts';
import { longParts, withoutEchoes } from '../values/echoes.ts';
import { NOT_PLAIN, plainCopy, textOf } from '../values/plain.ts';
import { holdsSecret } from '../values/schemas.ts';
import { isSecretMember, secretsIn } from '../values/secret-parts.ts';
import { type AtSpecialist, agentOf } from './toolbox.ts';

/** The secrets that the model has put into arguments during this visit. */
const modelSecrets = ({ secrets, scope }: AtSpecialist): Json[] =>
  (secrets.values[SECRET.modelSecrets(scope)] ?? []) as Json[];

/** Masks, in a result or a message, every secret that the model has given. */
export const withoutSecrets = <Value extends Json | undefined>(at: AtSpecialist, value: Value): Value =>
  withoutEchoes(value, modelSecrets(at));

/** Masks those secrets in the model's output. A number or short text that only equals part of one is kept. */
export const withoutSecretWords = <Value extends Json | undefined>(at: AtSpecialist, value: Value): Value =>
  withoutEchoes(
    value,
    modelSecrets(at).flatMap((secret) => (typeof secret === 'object' ? longParts([secret]) : [secret])),
    true,
  );

/** Whether to mask an argument. An unknown tool or argument may be a misspelt secret one, and is masked too. */
function isSecretArgument({ node: { spec } }: AtSpecialist, tool: string, name: string): boolean {
  const takes = ({ properties = {} }: { properties?: object }): boolean => Object.hasOwn(properties, name);
  const offer = spec.offers.get(tool);
  if (offer && takes(offer.fullInput)) return isSecretMember(offer.fullInput, name);
  return offer ? holdsSecret(offer.input) : spec.hasSecretArguments;
}

/** Masks a call's secrets. If a secret also appears in a plain argument, the call gets a `fault` and is not made. */
function shownCall(at: AtSpecialist, call: RequestedCall): RequestedCall {
  const args = masked(call.args, (name) => isSecretArgument(at, call.tool, name));
  const safe = withoutSecretWords(at, args);
  const leak = Object.keys(args).find((name) => textOf(safe[name] ?? null) !== textOf(args[name] ?? null));
  if (leak === undefined) return { ...call, args };
  return { ...call, args: safe, fault: `The argument "${leak}" repeats a secret. Call it again without that.` };
}

/** Stores and returns the calls of a turn, with secrets masked. The real arguments go to the run's secrets. */
export function takeRequests(at: AtSpecialist, given: RequestedCall[]): RequestedCall[] {
  const { secrets, scope } = at;
  const calls = given.map((call): RequestedCall => {
    const args = plainCopy(call.args);
    return isJsonObject(args) ? { ...call, args } : { ...call, args: {}, fault: `The arguments ${NOT_PLAIN}.` };
  });
  const hidden = calls.flatMap(({ tool, args }) =>
    Object.entries(args).flatMap(([name, value]) => (isSecretArgument(at, tool, name) ? [{ tool, name, value }] : [])),
  );
  delete secrets.values[SECRET.requests(scope)];
  if (hidden.length > 0) {
    // Only certain secrets are masked elsewhere. A misspelt argument may be an amount that the answer has to mention.
    const sure = hidden.flatMap(({ name, value }) =>
      [...at.node.spec.offers.values()].flatMap(({ fullInput }) => secretsIn(fullInput, { [name]: value })),
    );
    secrets.values[SECRET.requests(scope)] = calls.map(({ args }) => args);
    secrets.values[SECRET.modelSecrets(scope)] = [...new Set([...modelSecrets(at), ...sure])].filter(
      (value) => value !== MASK,
    );
  }
  const shown = calls.map((call) => shownCall(at, call));
  Object.assign(agentOf(at), { requested: shown, done: 0 });
  return shown;
}

/** Returns the unmasked arguments that the model gave for one call of this turn. */
export function givenArguments(at: AtSpecialist, index: number): JsonObject {
  const real = at.secrets.values[SECRET.requests(at.scope)] as JsonObject[] | undefined;
  return real?.[index] ?? agentOf(at).requested[index]?.args ?? {};
}

export function forgetSecrets({ secrets, scope }: AtSpecialist): void {
  delete secrets.values[SECRET.requests(scope)];
  delete secrets.values[SECRET.modelSecrets(scope)];
  delete secrets.values[SECRET.bound(scope)];
}
