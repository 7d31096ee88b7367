import type { Json, ValueSchema } from '@interlock/shared';

/** The first way in which a value breaks its schema. */
export interface Fault {
  keyword: string;
  /** A clause such as "must be text". */
  text: string;
  /** The clause for a program or a model, where it can use more than a person can. */
  forProgram?: string;
  /** The keys that lead to the part at fault, the innermost first. */
  path: (string | number)[];
}

/** The members or items that some keyword has evaluated, for `unevaluatedProperties` and `unevaluatedItems`. */
export type Covered = Set<string | number>;

export type Check<Value = Json> = (value: Value, covered?: Covered) => Fault | undefined;

/** Makes the checks for some keywords of a schema. `checkOf` gives the check of a schema inside it. */
export type CheckMaker<Value = Json> = (
  schema: ValueSchema,
  checkOf: (part: unknown) => Check,
) => (Check<Value> | undefined | false)[];

export const fault = (keyword: string, text: string): Fault => ({ keyword, text, path: [] });

export const written = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 17 });

/** Combines checks into one that runs them in order and stops at the first fault. */
export function inSequence<Value>(given: (Check<Value> | undefined | false)[]): Check<Value> | undefined {
  const checks = given.filter((check) => typeof check === 'function');
  if (checks.length < 2) return checks[0];
  return (value, covered) => {
    for (const check of checks) {
      const found = check(value, covered);
      if (found) return found;
    }
    return undefined;
  };
}

/** Checks that a measure of a value, such as its length, lies between a schema's `min…` and `max…`. */
export function countCheck<Value>(
  schema: ValueSchema,
  name: 'Length' | 'Items' | 'Properties',
  thing: string,
  count: (value: Value) => number,
): Check<Value> | undefined {
  const [least, most] = [schema[`min${name}`], schema[`max${name}`]];
  if (least === undefined && most === undefined) return undefined;
  const broken = (keyword: string, limit: string, bound: unknown, found: number): Fault =>
    fault(
      keyword,
      `must have ${limit} ${written(Number(bound))} ${thing}${bound === 1 ? '' : 's'}, but has ${written(found)}`,
    );
  return (value) => {
    const found = count(value);
    if (found < Number(least)) return broken(`min${name}`, 'at least', least, found);
    return found > Number(most) ? broken(`max${name}`, 'at most', most, found) : undefined;
  };
}
