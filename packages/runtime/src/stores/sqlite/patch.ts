import { copyJson } from '@interlock/engine';
import { isJsonObject } from '@interlock/shared';

type Owner = Record<string | number, unknown>;

/** Sets the value at a path or, if there is no value, removes the key. */
export type Change = [path: (string | number)[], value?: unknown];

/** `__proto__` may be a key of a user's value, so nothing is read or written through a prototype. */
const own = (owner: Owner, key: string | number): unknown => (Object.hasOwn(owner, key) ? owner[key] : undefined);

/** Maps each list in the copy to the live list that it was last compared with. */
export type Originals = WeakMap<unknown[], unknown[]>;

/**
 * Returns the changes that turn `before` into `now`, with `under` prefixed to their paths. Pass `originals` only if
 * lists are never changed except by appending: items that were compared before are then skipped.
 */
export function changesBetween(before: object, now: object, under: string[] = [], originals?: Originals): Change[] {
  const changes: Change[] = [];
  const path: Change[0] = [...under];

  function compareAt(key: string | number, old: unknown, value: unknown): void {
    if (old === value) return;
    path.push(key);
    const isDiffed = Array.isArray(old)
      ? Array.isArray(value) && diffList(old, value)
      : isJsonObject(old) && isJsonObject(value) && diffObject(old, value);
    if (!isDiffed) changes.push(value === undefined ? [[...path]] : [[...path], copyJson(value)]);
    path.pop();
  }

  /** Compares two lists item by item. Returns false if the list has shrunk, and so must be replaced whole. */
  function diffList(old: unknown[], list: unknown[]): boolean {
    if (list.length < old.length) return false;
    const from = originals?.get(old) === list ? old.length : 0;
    for (let index = from; index < list.length; index++) compareAt(index, old[index], list[index]);
    originals?.set(old, list);
    return true;
  }

  /**
   * Compares two objects key by key. Returns false if the keys of a user's value have changed order, which would show
   * in its JSON, so the object must be replaced whole.
   */
  function diffObject(old: Owner, object: Owner): boolean {
    const all = Object.keys(object);
    const keys = all.filter((key) => object[key] !== undefined);
    // An object with undefined values is one of the engine's own records, whose key order does not matter.
    const keepsOrder = keys.length === all.length;
    const removed: string[] = [];
    let kept = 0;
    for (const key of Object.keys(old)) {
      if (key === keys[kept]) kept++;
      else if (own(object, key) === undefined) removed.push(key);
      else if (keepsOrder) return false;
    }
    for (const key of removed) compareAt(key, old[key], undefined);
    for (const key of keys) compareAt(key, own(old, key), object[key]);
    return true;
  }

  const [old, object] = [before as Owner, now as Owner];
  for (const key of Object.keys({ ...old, ...object })) compareAt(key, old[key], object[key]);
  return changes;
}

export function applyChanges(target: object, changes: Change[]): void {
  for (const [path, value] of changes) {
    const owner = path.slice(0, -1).reduce((outer, key) => own(outer, key) as Owner, target as Owner);
    const key = path.at(-1) ?? '';
    if (value === undefined) delete owner[key];
    else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
  }
}
