/** Helpers that copy a map or a list with a change. They keep the existing order, and add no key that was left out. */

export function mapValues<Value>(
  map: Record<string, Value>,
  change: (value: Value, key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

export function mapKeys<Value>(map: Record<string, Value>, change: (key: string) => string): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [change(key), value]));
}

export function pick<Value>(map: Record<string, Value> = {}, keep: (name: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).filter(([name]) => keep(name)));
}

/** Sets a key, or removes it if `value` is undefined. */
export function withKey<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  value: Holder[Key] | undefined,
): Holder {
  if (value !== undefined) return { ...holder, [key]: value };
  const { [key]: _, ...rest } = holder;
  return rest as Holder;
}

export function isEmpty(value: unknown): boolean {
  return value === '' || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
}

/** Sets a key, or removes it if `value` is an empty text, list or map. */
export function withFilled<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  value: Holder[Key],
): Holder {
  return withKey(holder, key, isEmpty(value) ? undefined : value);
}

type Changes<Holder> = { [Key in keyof Holder]?: (value: NonNullable<Holder[Key]>) => Holder[Key] };

/** Applies each function in `changes` to the key of the same name. Keys that the object lacks are skipped. */
export function patch<Holder extends object>(holder: Holder, changes: NoInfer<Changes<Holder>>): Holder {
  const result = { ...holder };
  for (const key of Object.keys(changes) as (keyof Holder)[]) {
    const [value, change] = [holder[key], changes[key]];
    if (change && value !== undefined && value !== null) result[key] = change(value);
  }
  return result;
}

/** Functions that replace one name with another: on its own, in a list, and as a key of a map. */
export interface Swap {
  name: (name: string) => string;
  list: (names: string[]) => string[];
  oneOrList: (names: string | string[]) => string | string[];
  keys: <Value>(map: Record<string, Value>) => Record<string, Value>;
}

export function swap(from: string, to: string): Swap {
  const name = (one: string): string => (one === from ? to : one);
  return {
    name,
    list: (names) => names.map(name),
    oneOrList: (names) => (Array.isArray(names) ? names.map(name) : name(names)),
    keys: (map) => mapKeys(map, name),
  };
}

export function listOf(names: string | string[] | undefined): string[] {
  return [names ?? []].flat();
}
