import type { Json, ValueSchema } from '@interlock/shared';
import { quoted, titleOfField } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import { memoized } from './memoized.ts';
import { matchesPattern } from './pattern.ts';
import { messageOf } from './plain.ts';
import { holdsSecret } from './schemas.ts';
import type { Fault } from './validator/check.ts';
import { NOT_IN_FORM } from './validator/scalars.ts';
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
    return messageOf(thrown).replace(/^error parsing regexp/, 'its pattern is not a valid regular expression');
  }
}

/** Only these keywords' messages are safe for secrets. The others may quote the value or what it is compared with. */
const SAFE_FOR_SECRETS = new Set(['type', 'required', 'false', 'digits', 'format']);

/** A person knows things by their titles. A program, or a model, knows them by the names that it has to send. */
export type Reader = 'person' | 'program';

/** Words the way to a part of a value, from the part outwards, as in `“id” in item 2 of the result`. */
function describePart(schema: ValueSchema | undefined, [key, ...inner]: Fault['path'], whole: string): string {
  if (key === undefined) return whole;
  if (typeof key === 'number') return describePart(schema?.items, inner, `item ${key + 1} of ${whole}`);
  const member = schema?.properties?.[key];
  return describePart(member, inner, `${quoted(titleOfField(key, member))} in ${whole}`);
}

/** Says what is wrong with a value, in a clause. Returns undefined if it fits its schema. */
export function valueFault(
  schema: ValueSchema,
  value: Json,
  called: string | (() => string),
  reader: Reader = 'person',
): string | undefined {
  const name = (): string => (typeof called === 'string' ? called : called());
  let fault: Fault | undefined;
  try {
    const { check } = validatorFor(schema);
    fault = metered(WORK_LIMITS.step, () => check(value));
  } catch (thrown) {
    // A value that cannot be checked, for example within the work limit, is refused.
    return `${name()} could not be checked (${messageOf(thrown)})`;
  }
  if (!fault) return undefined;
  const { keyword, text, forProgram = text } = fault;
  const path = fault.path.toReversed();
  const isShown = SAFE_FOR_SECRETS.has(keyword) || !holdsSecret(schema);
  if (reader === 'person') return `${describePart(schema, path, name())} ${isShown ? text : NOT_IN_FORM}`;
  return `${[name(), ...path].join('.')} ${isShown ? forProgram : `breaks its schema's "${keyword}"`}`;
}
