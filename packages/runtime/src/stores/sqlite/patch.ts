import { copyJson } from '@interlock/engine';
import { isJsonObject } from '@interlock/shared';

type Owner = Record<string | number, unknown>;

/** A path, and the value that it is given. With no value, the key is removed. */
export type Change = [path: (string | number)[], value?: unknown];

/** `__proto__` may be a key of a user's value, so nothing is read or written through a prototype. */
const own = (owner: Owner, key: string | number): unknown => (Object.hasOwn(owner, key) ? owner[key] : undefined);

/** A list in the copy → the list that it was last made equal to. */
export type Originals = WeakMap<unknown[], unknown[]>;

/**
 * What turns `before` into `now`, where both lie at the path `under`. Give `originals` where lists only ever grow at their
 * end: what has been compared of one is then not looked at again.
 */
export function changesBetween(before: object, now: object, under: string[] = [], originals?: Originals): Change[] {
  const changes: Change[] = [];
  const path: Change[0] = [...under];

  function compareAt(key: string | number, old: unknown, value: unknown): void {
    if (old === value) return;
    path.push(key);
    const isFollowed = Array.isArray(old)
      ? Array.isArray(value) && followList(old, value)
      : isJsonObject(old) && isJsonObject(value) && followObject(old, value);
    if (!isFollowed) changes.push(value === undefined ? [[...path]] : [[...path], copyJson(value)]);
    path.pop();
  }

  /** False where it has become shorter. */
  function followList(old: unknown[], list: unknown[]): boolean {
    if (list.length < old.length) return false;
    const from = originals?.get(old) === list ? old.length : 0;
    for (let index = from; index < list.length; index++) compareAt(index, old[index], list[index]);
    originals?.set(old, list);
    return true;
  }

  /** False where the keys of a user's value have changed their order, which shows when it is written as text. */
  function followObject(old: Owner, object: Owner): boolean {
    const all = Object.keys(object);
    const keys = all.filter((key) => object[key] !== undefined);
    // Only the engine's own records have keys without a value.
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
