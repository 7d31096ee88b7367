import type { Json, ValueSchema } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import { memoized } from './memoized.ts';
import { matchesPattern } from './pattern.ts';
import { messageOf } from './plain.ts';
import { holdsSecret } from './schemas.ts';
import type { Fault } from './validator/check.ts';
import { type Validator, validatorOf } from './validator/validator.ts';
import { metered, unmetered } from './work.ts';

/** Building a validator is not charged, so that a graph's first run costs the same as its later runs. */
const validatorFor = memoized((schema: ValueSchema): Validator => unmetered(() => validatorOf(schema)));

/** Says why a schema cannot be used, or returns undefined if it can. */
export function schemaFault(schema: ValueSchema): string | undefined {
  try {
    const { patterns } = validatorFor(schema);
    metered(WORK_LIMITS.step, () => {
      for (const pattern of patterns) matchesPattern('', pattern);
    });
    return undefined;
  } catch (thrown) {
    return messageOf(thrown);
  }
}

/** Only these keywords' messages are safe for secrets. The others may quote the value or what it is compared with. */
const SAFE_FOR_SECRETS = new Set(['type', 'required', 'false']);

/** Says what is wrong with a value, in a clause that starts with `name`. Returns undefined if it fits its schema. */
export function valueFault(schema: ValueSchema, value: Json, name: string): string | undefined {
  let fault: Fault | undefined;
  try {
    const { check } = validatorFor(schema);
    fault = metered(WORK_LIMITS.step, () => check(value));
  } catch (thrown) {
    // A value that cannot be checked, for example within the work limit, is refused.
    return `${name} could not be checked against its schema (${messageOf(thrown)})`;
  }
  if (!fault) return undefined;
  const { keyword, text, path } = fault;
  const isShown = SAFE_FOR_SECRETS.has(keyword) || !holdsSecret(schema);
  return `${[name, ...path.toReversed()].join('.')} ${isShown ? text : `breaks its schema's "${keyword}"`}`;
}
