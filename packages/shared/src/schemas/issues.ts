import type { z } from 'zod';
import { hintFor } from './hints.ts';

/** A request may have a million faults, so only this many are reported. */
const MOST_SHOWN = 10;
const LONGEST_KEY = 64;

/** Reports a key that is not one of `known`, and suggests what was meant. `whole` names the object that has the key. */
export function describeUnknownKey(whole: string, key: string, known: readonly string[]): string {
  const shown = JSON.stringify(key.slice(0, LONGEST_KEY));
  return `${whole}: ${shown} is not a known key. ${hintFor(key, known, 'known keys')}`;
}

/** Makes the message of an unknown key in any strict object the list of its keys, as `closed` does. */
const listKnownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' ? Object.keys((issue.inst as z.ZodObject).shape).join(', ') : undefined;

/** Describes each fault of a value. `whole` is the name to use for the value itself. */
export function describeIssues({ issues }: z.ZodError, whole: string): string {
  const sentences = issues.slice(0, MOST_SHOWN).flatMap((issue) => {
    const place = issue.path.length > 0 ? issue.path.join('.') : whole;
    if (issue.code !== 'unrecognized_keys') return `${place}: ${issue.message}.`;
    const known = issue.message.split(', ').filter(Boolean);
    return issue.keys.slice(0, MOST_SHOWN).map((key) => describeUnknownKey(place, key, known));
  });
  return sentences.join(' ');
}

/** Parses a value with `schema`. Returns the parsed value, or a message that says what is wrong. */
export function checkAgainst<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
  whole: string,
): { value: Value } | { fault: string } {
  const checked = schema.safeParse(given, { error: listKnownKeys });
  return checked.success ? { value: checked.data } : { fault: describeIssues(checked.error, whole) };
}
