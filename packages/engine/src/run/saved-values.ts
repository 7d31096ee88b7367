import type { JsonObject } from '@interlock/shared';
import type { Expressions } from '../plan/plan.ts';
import { withoutEchoes } from '../values/echoes.ts';
import { noteMasking } from './calls/calls.ts';
import { keptValueOrFail, valuesOrFail } from './rules/evaluate.ts';
import type { Visit } from './state/context.ts';
import { isSecretField } from './state/fields.ts';
import { rememberSecrets } from './state/secrets.ts';
import type { CallEnd } from './state/snapshot.ts';

/**
 * Evaluates a node's `save`. Secret fields are computed from the real result. The other fields are computed from a copy
 * with those secrets masked, because the result may repeat them elsewhere.
 */
export function savedValues(
  at: Visit,
  save: Expressions,
  { result = null, secretResult }: Pick<CallEnd, 'result' | 'secretResult'>,
): JsonObject {
  if (secretResult === undefined) return valuesOrFail(at, save, { result });
  const secret = valuesOrFail(at, new Map([...save].filter(([name]) => isSecretField(at.graph)(name))), {
    result: secretResult,
  });
  rememberSecrets(at, Object.values(secret));
  const shown = { result: withoutEchoes(result, Object.values(secret)) };
  noteMasking(at, result, shown.result);
  return Object.fromEntries(
    [...save].map(([name, value]) => [name, secret[name] ?? keptValueOrFail(at, value, shown)]),
  );
}
