import { bareCopy } from '@interlock/engine';
import type { Json } from '@interlock/shared';

/**
 * A copy of `value` as JSON has it: `toJSON` is used, and properties that are `undefined` are left out. Throws where
 * `JSON.stringify` would silently give something else, as it does for NaN, a Map or a function.
 */
export function toPlainJson(value: unknown): Json {
  const bare = bareCopy(value);
  if (bare !== undefined) return bare;
  const text: string | undefined = JSON.stringify(value, (key, part: unknown) => {
    const kind = lossyKind(part);
    if (kind) throw new TypeError(`${key ? JSON.stringify(key) : 'it'} is ${kind}`);
    return part;
  });
  if (text === undefined) throw new TypeError('it is undefined');
  return JSON.parse(text);
}

function lossyKind(value: unknown): string | undefined {
  switch (typeof value) {
    case 'number':
      return Number.isFinite(value) ? undefined : String(value);
    case 'bigint':
    case 'function':
    case 'symbol':
      return `a ${typeof value}`;
    case 'object': {
      const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
      return tag === 'Object' || tag === 'Array' || tag === 'Null' ? undefined : `an instance of ${tag}`;
    }
    default:
      return undefined;
  }
}
