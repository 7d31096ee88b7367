import { compareTexts } from '../../values/characters.ts';
import { spend, spendOnce, spendOnText } from '../../values/work.ts';
import {
  Double,
  Duration,
  fail,
  int,
  type Key,
  mismatch,
  quote,
  Timestamp,
  TypeName,
  Uint,
  type Value,
} from './value.ts';

/** Lists, maps and the values that hold a bigint take memory, so making one counts for more than reading one. */
export const COST_OF_ITEM = 4;
export const COST_OF_MEMBER = 20;
export const COST_OF_OBJECT = 30;

function numberIn(value: Value): number | bigint | undefined {
  if (typeof value === 'number') return value;
  return value instanceof Double || value instanceof Uint ? value.value : undefined;
}

function compareBytes(a: Uint8Array, b: Uint8Array): number {
  spend(Math.min(a.length, b.length));
  const index = a.findIndex((byte, place) => byte !== b[place]);
  return index < 0 ? a.length - b.length : (a[index] ?? 0) - (b[index] ?? -1);
}

/** Compares two values for sorting. Returns NaN if either is NaN, and undefined if their types have no order. */
function order(a: Value, b: Value): number | undefined {
  const [x, y] = [numberIn(a), numberIn(b)];
  if (x !== undefined && y !== undefined) return x < y ? -1 : x > y ? 1 : x >= y ? 0 : Number.NaN;
  if (typeof a === 'string' && typeof b === 'string') return compareTexts(a, b);
  if (typeof a === 'boolean' && typeof b === 'boolean') return Number(a) - Number(b);
  if ((a instanceof Timestamp && b instanceof Timestamp) || (a instanceof Duration && b instanceof Duration))
    return a.nanos < b.nanos ? -1 : Number(a.nanos > b.nanos);
  return a instanceof Uint8Array && b instanceof Uint8Array ? compareBytes(a, b) : undefined;
}

function compare(operator: string, a: Value, b: Value): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return order(a, b) ?? mismatch(operator, a, b);
}

function equals(a: Value, b: Value): boolean {
  if (typeof a === 'string' && typeof b === 'string' && a.length === b.length) spend(a.length >> 4);
  if (typeof a !== 'object' && typeof b !== 'object') return a === b;
  spend(2);
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    spend(a.length);
    return a.every((item, index) => equals(item, b[index] as Value));
  }
  if (a instanceof Map) {
    if (!(b instanceof Map) || a.size !== b.size) return false;
    for (const [key, member] of a) {
      spend(COST_OF_MEMBER + (typeof key === 'string' ? key.length >> 2 : 0));
      const other = b.get(key);
      if (other === undefined || !equals(member, other)) return false;
    }
    return true;
  }
  if (a instanceof TypeName) return b instanceof TypeName && a.name === b.name;
  return a === null ? b === null : order(a, b) === 0;
}

/** Returns the map key for a value, or undefined if the value cannot be a key. */
export function keyOf(value: Value): Key | undefined {
  if (typeof value === 'string') spendOnText(value);
  if (typeof value !== 'object') return value;
  const number = numberIn(value);
  if (number === undefined || !Number.isInteger(Number(number))) return undefined;
  return Number.isSafeInteger(Number(number)) ? Number(number) : BigInt(number);
}

function contains(wanted: Value, among: Value): boolean {
  if (among instanceof Map) {
    const key = keyOf(wanted);
    return key !== undefined && among.has(key);
  }
  if (!Array.isArray(among)) return mismatch('in', wanted, among);
  spend(among.length);
  return among.some((item) => equals(wanted, item));
}

const SHORTEST_INDEXED_LIST = 100;
const COST_OF_INDEXING = 10;
const indexes = new WeakMap<Value[], { keys: Set<Key | undefined>; length: number }>();

/**
 * Implements `in` with an index that is built once for each long list. A run only appends, so the index stays valid.
 */
export function containsByIndex(wanted: Value, among: Value): boolean {
  const isLongList = Array.isArray(among) && among.length >= SHORTEST_INDEXED_LIST;
  const key = isLongList ? keyOf(wanted) : undefined;
  if (!isLongList || key === undefined) return contains(wanted, among);
  spendOnce(among, COST_OF_INDEXING * among.length);
  spend(COST_OF_INDEXING);
  const { keys, length } = indexes.get(among) ?? { keys: new Set<Key | undefined>(), length: 0 };
  if (length < among.length) {
    for (const item of among.slice(length)) keys.add(typeof item === 'string' ? item : keyOf(item));
    indexes.set(among, { keys, length: among.length });
  }
  return keys.has(key);
}

/** Implements `owner[index]` and `owner.index`. */
export function lookUp(owner: Value, index: Value): Value {
  const key = keyOf(index);
  if (owner instanceof Map && key !== undefined) {
    const member = owner.get(key);
    return member === undefined ? fail(`there is no part ${typeof key === 'string' ? quote(key) : key}`) : member;
  }
  if (!Array.isArray(owner) || typeof key !== 'number')
    return typeof key === 'string' ? fail(`a list has no part ${quote(key)}`) : mismatch('[]', owner, index);
  const item = owner[key];
  return item === undefined ? fail(`a list of ${owner.length} has no item at place ${key}, counting from 0`) : item;
}

type Binary = (a: Value, b: Value) => Value;

interface Arithmetic {
  ints(a: number, b: number): number;
  uints(a: bigint, b: bigint): bigint;
  /** This also applies to an int with a double, which this format allows and CEL does not. */
  doubles?(a: number, b: number): number;
  others?(a: Value, b: Value): Value | undefined;
}

function arithmetic(operator: string, { ints, uints, doubles, others }: Arithmetic): Binary {
  return (a, b) => {
    if (typeof a === 'number' && typeof b === 'number') return int(ints(a, b));
    const [x, y] = [numberIn(a), numberIn(b)];
    if (doubles && typeof x === 'number' && typeof y === 'number') return new Double(doubles(x, y));
    spend(COST_OF_OBJECT);
    if (typeof x === 'bigint' && typeof y === 'bigint') return new Uint(uints(x, y));
    return others?.(a, b) ?? mismatch(operator, a, b);
  };
}

const divisor = <Whole extends number | bigint>(value: Whole): Whole =>
  Number(value) === 0 ? fail('division by zero') : value;

function joinOrAddTime(a: Value, b: Value): Value | undefined {
  if (typeof a === 'string' && typeof b === 'string') {
    spend((a.length + b.length) >> 1);
    return a + b;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    spend(COST_OF_ITEM * (a.length + b.length));
    return a.concat(b);
  }
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    spend(a.length + b.length);
    const joined = new Uint8Array(a.length + b.length);
    joined.set(a);
    joined.set(b, a.length);
    return joined;
  }
  if (a instanceof Duration && b instanceof Duration) return new Duration(a.nanos + b.nanos);
  if ((a instanceof Timestamp && b instanceof Duration) || (a instanceof Duration && b instanceof Timestamp))
    return new Timestamp(a.nanos + b.nanos);
  return undefined;
}

function subtractTime(a: Value, b: Value): Value | undefined {
  if (a instanceof Timestamp && b instanceof Duration) return new Timestamp(a.nanos - b.nanos);
  if ((a instanceof Timestamp && b instanceof Timestamp) || (a instanceof Duration && b instanceof Duration))
    return new Duration(a.nanos - b.nanos);
  return undefined;
}

export function negate(value: Value): Value {
  if (typeof value === 'number') return int(-value);
  return value instanceof Double ? new Double(-value.value) : mismatch('-', value);
}

export const BINARY_OPERATORS = {
  '==': equals,
  '!=': (a, b) => !equals(a, b),
  '<': (a, b) => compare('<', a, b) < 0,
  '<=': (a, b) => compare('<=', a, b) <= 0,
  '>': (a, b) => compare('>', a, b) > 0,
  '>=': (a, b) => compare('>=', a, b) >= 0,
  in: contains,
  '[]': lookUp,
  '+': arithmetic('+', {
    ints: (a, b) => a + b,
    uints: (a, b) => a + b,
    doubles: (a, b) => a + b,
    others: joinOrAddTime,
  }),
  '-': arithmetic('-', {
    ints: (a, b) => a - b,
    uints: (a, b) => a - b,
    doubles: (a, b) => a - b,
    others: subtractTime,
  }),
  '*': arithmetic('*', { ints: (a, b) => a * b, uints: (a, b) => a * b, doubles: (a, b) => a * b }),
  '/': arithmetic('/', {
    // With the remainder taken off first, the division is exact.
    ints: (a, b) => (a - (a % divisor(b))) / b,
    uints: (a, b) => a / divisor(b),
    doubles: (a, b) => a / b,
  }),
  '%': arithmetic('%', { ints: (a, b) => a % divisor(b), uints: (a, b) => a % divisor(b) }),
} satisfies Record<string, Binary>;
