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

/** A result or a message, without any secret that the model has given. */
export const withoutSecrets = <Value extends Json | undefined>(at: AtSpecialist, value: Value): Value =>
  withoutEchoes(value, modelSecrets(at));

/** What the model wrote, likewise. A number or a short member that happens to equal part of a secret is left as it is. */
export const withoutSecretWords = <Value extends Json | undefined>(at: AtSpecialist, value: Value): Value =>
  withoutEchoes(
    value,
    modelSecrets(at).flatMap((secret) => (typeof secret === 'object' ? longParts([secret]) : [secret])),
    true,
  );

/** A misspelt tool or argument must not let a secret through, so any name that might be one counts as one. */
function isSecretArgument({ node: { spec } }: AtSpecialist, tool: string, name: string): boolean {
  const takes = ({ properties = {} }: { properties?: object }): boolean => Object.hasOwn(properties, name);
  const offer = spec.offers.get(tool);
  if (offer && takes(offer.fullInput)) return isSecretMember(offer.fullInput, name);
  return offer ? holdsSecret(offer.input) : spec.hasSecretArguments;
}

/** A call that repeats a secret in an argument that is not secret is not made, since its trace would show it. */
function shownCall(at: AtSpecialist, call: RequestedCall): RequestedCall {
  const args = masked(call.args, (name) => isSecretArgument(at, call.tool, name));
  const safe = withoutSecretWords(at, args);
  const leak = Object.keys(args).find((name) => textOf(safe[name] ?? null) !== textOf(args[name] ?? null));
  if (leak === undefined) return { ...call, args };
  return { ...call, args: safe, fault: `The argument "${leak}" repeats a secret. Call it again without that.` };
}

/** Takes the calls of a turn. The snapshot gets them with their secrets masked, and so does the caller. */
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
    // What is hidden only in case is not looked for elsewhere: it may be an amount that the answer has to name.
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

/** The arguments that the model gave for one of the calls of this turn. */
export function givenArguments(at: AtSpecialist, index: number): JsonObject {
  const real = at.secrets.values[SECRET.requests(at.scope)] as JsonObject[] | undefined;
  return real?.[index] ?? agentOf(at).requested[index]?.args ?? {};
}

export function forgetSecrets({ secrets, scope }: AtSpecialist): void {
  delete secrets.values[SECRET.requests(scope)];
  delete secrets.values[SECRET.modelSecrets(scope)];
}
