import type { Json } from '@interlock/shared';
import { spend } from '../work.ts';
import { type Check, type CheckMaker, type Covered, type Fault, fault } from './check.ts';
import { TOO_LARGE_FOR_A_NUMBER } from './scalars.ts';

const COST_OF_TRYING = 5;

/** Tries a schema that a value need not fit. What that schema covers counts only where the value does fit. */
function attempt(check: Check, value: Json, covered: Covered | undefined): Fault | undefined {
  spend(COST_OF_TRYING);
  const own: Covered | undefined = covered && new Set();
  const found = check(value, own);
  if (!found) for (const key of own ?? []) covered?.add(key);
  return found;
}

function alternatives(keyword: 'anyOf' | 'oneOf', choices: Check[]): Check {
  return (value, covered) => {
    let fitting = 0;
    let telling: Fault | undefined;
    for (const check of choices) {
      const found = attempt(check, value, covered);
      if (found?.text === TOO_LARGE_FOR_A_NUMBER) telling = found;
      if (found) continue;
      fitting++;
      // The first match is not enough when coverage is tracked, because every matching choice adds to it.
      if (keyword === 'anyOf' && !covered) break;
    }
    if (fitting === 0) return telling ?? fault(keyword, 'is in none of the forms that are allowed');
    return fitting > 1 && keyword === 'oneOf'
      ? fault(keyword, 'must be in exactly one of the allowed forms, but is in several')
      : undefined;
  };
}

function not(check: Check): Check {
  return (value) => (attempt(check, value, undefined) ? undefined : fault('not', 'is a value that is not allowed'));
}

function conditional(condition: Check, yes: Check, no: Check): Check {
  return (value, covered) => (attempt(condition, value, covered) ? no : yes)(value, covered);
}

export const combinationChecks: CheckMaker = (schema, checkOf) => {
  const checksOf = (parts: unknown): Check[] => (parts as unknown[]).map(checkOf);
  return [
    schema.not !== undefined && not(checkOf(schema.not)),
    schema.anyOf !== undefined && alternatives('anyOf', checksOf(schema.anyOf)),
    ...checksOf(schema.allOf ?? []),
    schema.oneOf !== undefined && alternatives('oneOf', checksOf(schema.oneOf)),
    schema.if !== undefined &&
      conditional(checkOf(schema.if), checkOf(schema.then ?? true), checkOf(schema.else ?? true)),
  ];
};
