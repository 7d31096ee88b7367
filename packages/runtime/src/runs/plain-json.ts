import { bareCopy, mayBeRounded } from '@interlock/engine';
import type { Json } from '@interlock/shared';

/**
 * Returns a copy of `value` as JSON would have it: `toJSON` is used, and `undefined` properties are left out. Throws
 * where `JSON.stringify` would silently change the value, as it does for NaN, a Map or a function, and for a number
 * that may have been rounded. A bigint becomes a number if that is exact, and otherwise the text of its digits.
 */
export function toPlainJson(value: unknown): Json {
  const bare = bareCopy(value);
  if (bare !== undefined) return bare;
  const text: string | undefined = JSON.stringify(value, (key, part: unknown) => {
    if (typeof part === 'bigint') return Number.isSafeInteger(Number(part)) ? Number(part) : String(part);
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
      if (mayBeRounded(value)) {
        return 'beyond ±9,007,199,254,740,991, and may have been rounded; give it as a bigint or as text';
      }
      return Number.isFinite(value) ? undefined : String(value);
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
