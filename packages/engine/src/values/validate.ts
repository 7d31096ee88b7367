import type { Json, ValueSchema } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import { matchesPattern } from './pattern.ts';
import { messageOf } from './plain.ts';
import { holdsSecret } from './schemas.ts';
import type { Fault } from './validator/check.ts';
import { type Validator, validatorOf } from './validator/validator.ts';
import { metered, unmetered } from './work.ts';

const validators = new WeakMap<ValueSchema, Validator>();

function validatorFor(schema: ValueSchema): Validator {
  let validator = validators.get(schema);
  if (!validator) {
    // Only the first run of a graph makes it, and that run must not count for more than the others.
    validator = unmetered(() => validatorOf(schema));
    validators.set(schema, validator);
  }
  return validator;
}

/** Why a schema cannot be used, if it cannot. */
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

/** The faults of other keywords may quote the value, or what it is compared with. */
const SAFE_FOR_SECRETS = new Set(['type', 'required', 'false']);

/** What is wrong with a value, as a clause that starts with `name`; undefined if it fits its schema. */
export function valueFault(schema: ValueSchema, value: Json, name: string): string | undefined {
  let fault: Fault | undefined;
  try {
    const { check } = validatorFor(schema);
    fault = metered(WORK_LIMITS.step, () => check(value));
  } catch (thrown) {
    // What cannot be checked, as within the limit on work, is not let through.
    return `${name} could not be checked against its schema (${messageOf(thrown)})`;
  }
  if (!fault) return undefined;
  const { keyword, text, path } = fault;
  const isShown = SAFE_FOR_SECRETS.has(keyword) || !holdsSecret(schema);
  return `${[name, ...path.toReversed()].join('.')} ${isShown ? text : `breaks its schema's "${keyword}"`}`;
}
