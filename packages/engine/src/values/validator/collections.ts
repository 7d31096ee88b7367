import type { Json, JsonObject } from '@interlock/shared';
import { spend } from '../work.ts';
import { type Check, type CheckMaker, type Covered, countCheck, fault } from './check.ts';
import { JsonSet } from './json-set.ts';

/** The check for a member or an item, or undefined where it has none. */
type CheckAt<Key> = (key: Key, covered: Covered | undefined) => Check | undefined;

function keysOf(object: JsonObject): string[] {
  const keys = Object.keys(object);
  // Listing the keys of a large object is several times slower for each of them.
  spend(keys.length * (keys.length > 100 ? 30 : 3));
  return keys;
}

function eachMember(checkAt: CheckAt<string>): Check<JsonObject> {
  return (object, covered) => {
    for (const key of keysOf(object)) {
      const check = checkAt(key, covered);
      if (!check) continue;
      const found = check(object[key] as Json);
      found?.path.push(key);
      if (found) return found;
      covered?.add(key);
    }
    return undefined;
  };
}

function eachItem(checkAt: CheckAt<number>): Check<Json[]> {
  return (list, covered) => {
    spend(list.length * (covered ? 10 : 1));
    for (let index = 0; index < list.length; index++) {
      const check = checkAt(index, covered);
      if (!check) continue;
      const found = check(list[index] as Json);
      found?.path.push(index);
      if (found) return found;
      covered?.add(index);
    }
    return undefined;
  };
}

function requiredCheck(given: Iterable<string>): Check<JsonObject> {
  const names = [...given];
  return (object) => {
    spend(2 * names.length);
    const missing = names.find((name) => !Object.hasOwn(object, name));
    return missing === undefined ? undefined : { ...fault('required', 'is missing'), path: [missing] };
  };
}

function namesCheck(check: Check): Check<JsonObject> {
  return (object) => {
    const name = keysOf(object).find((key) => check(key));
    return name === undefined ? undefined : fault('propertyNames', `may not have a part called "${name}"`);
  };
}

const entriesOf = (map: unknown): [string, unknown][] => Object.entries(map ?? {});

const ifPresent =
  (name: string, check: Check<JsonObject>): Check<JsonObject> =>
  (object, covered) => {
    spend(2);
    return Object.hasOwn(object, name) ? check(object, covered) : undefined;
  };

export const objectChecks: CheckMaker<JsonObject> = (schema, checkOf) => {
  const optional = (part: unknown): Check | undefined => (part === undefined ? undefined : checkOf(part));
  const listed = new Map(entriesOf(schema.properties).map(([name, part]) => [name, checkOf(part)]));
  const others = optional(schema.additionalProperties);
  const uncovered = optional(schema.unevaluatedProperties);
  return [
    schema.required && requiredCheck(schema.required),
    countCheck(schema, 'Properties', 'part', (object) => keysOf(object).length),
    schema.propertyNames !== undefined && namesCheck(checkOf(schema.propertyNames)),
    ...entriesOf(schema.dependentRequired).map(([name, names]) => ifPresent(name, requiredCheck(names as string[]))),
    ...entriesOf(schema.dependentSchemas).map(([name, part]) => ifPresent(name, checkOf(part))),
    (listed.size > 0 || others !== undefined) && eachMember((key) => listed.get(key) ?? others),
    uncovered && eachMember((key, covered) => (covered?.has(key) ? undefined : uncovered)),
  ];
};

function containsCheck(check: Check, least: number, most: number): Check<Json[]> {
  return (list, covered) => {
    let count = 0;
    for (const [index, item] of list.entries()) {
      if (check(item)) continue;
      count++;
      covered?.add(index);
    }
    if (count >= least && count <= most) return undefined;
    const wanted = count < least ? `at least ${least}` : `at most ${most}`;
    return fault('contains', `must have ${wanted} of the items that are asked for, but has ${count}`);
  };
}

const uniqueCheck: Check<Json[]> = (list) => {
  const seen = new JsonSet();
  const index = list.findIndex((item) => !seen.add(item));
  return index < 0 ? undefined : { ...fault('uniqueItems', 'is the same as an earlier item'), path: [index] };
};

export const listChecks: CheckMaker<Json[]> = (schema, checkOf) => {
  // Before 2020-12 a list under `items` was what `prefixItems` is now.
  const isOldTuple = Array.isArray(schema.items);
  const first = (((isOldTuple ? schema.items : schema.prefixItems) ?? []) as unknown[]).map(checkOf);
  const rest = isOldTuple ? schema.additionalItems : schema.items;
  const others = rest === undefined ? undefined : checkOf(rest);
  const uncovered = schema.unevaluatedItems === undefined ? undefined : checkOf(schema.unevaluatedItems);
  const { contains, minContains = 1, maxContains = Infinity } = schema;
  return [
    countCheck(schema, 'Items', 'item', (list) => list.length),
    (first.length > 0 || others !== undefined) && eachItem((index) => first[index] ?? others),
    contains !== undefined && containsCheck(checkOf(contains), Number(minContains), Number(maxContains)),
    uncovered && eachItem((index, covered) => (covered?.has(index) ? undefined : uncovered)),
    Boolean(schema.uniqueItems) && uniqueCheck,
  ];
};
