import { spend } from '../../values/work.ts';

/** A value while an expression is evaluated. A plain number is an int, which is always within ±(2^53 − 1). */
export type Value =
  null | boolean | number | string | Double | Uint | Uint8Array | Timestamp | Duration | TypeName | Value[] | ValueMap;

/** `1`, `1u` and `1.0` are one key. Only a uint beyond the range of ints is a bigint. */
export type Key = string | boolean | number | bigint;
export type ValueMap = Map<Key, Value>;

/** Thrown when evaluation fails. It is not an `Error`, because `||` may swallow many and stack traces are slow. */
export class Failure {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

const COST_OF_FAILING = 1000;

export function fail(message: string): never {
  spend(COST_OF_FAILING);
  throw new Failure(message);
}

export class Double {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export class Uint {
  readonly value: bigint;

  constructor(value: bigint) {
    if (value < 0n || value >= 2n ** 64n) fail('a uint is outside 0 to 2^64 − 1');
    this.value = value;
  }
}

const YEAR_1 = -62_135_596_800n * 10n ** 9n;
const YEAR_10000 = 253_402_300_800n * 10n ** 9n;

export class Timestamp {
  /** The nanoseconds since the start of 1970 in UTC. */
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    if (nanos < YEAR_1 || nanos >= YEAR_10000) fail('a timestamp is outside the years 1 to 9999');
    this.nanos = nanos;
  }
}

export class Duration {
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    if (BigInt.asIntN(64, nanos) !== nanos) fail('a duration is longer than 292 years');
    this.nanos = nanos;
  }
}

/** What `type(x)` gives. */
export class TypeName {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export const BEYOND_INT_RANGE = 'a whole number is beyond ±9,007,199,254,740,991';

/** Checks the range of an int. Adding zero turns −0, which CEL's ints lack, into 0. */
export const int = (value: number): number => (Number.isSafeInteger(value) ? value + 0 : fail(BEYOND_INT_RANGE));

export function typeNameOf(value: Value): string {
  if (typeof value === 'string') return 'string';
  if (typeof value === 'number') return 'int';
  if (typeof value === 'boolean') return 'bool';
  if (value === null) return 'null_type';
  if (value instanceof Double) return 'double';
  if (Array.isArray(value)) return 'list';
  if (value instanceof Map) return 'map';
  if (value instanceof Uint) return 'uint';
  if (value instanceof Timestamp) return 'timestamp';
  if (value instanceof Duration) return 'duration';
  return value instanceof TypeName ? 'type' : 'bytes';
}

const TYPE_WORDS = new Map(
  Object.entries({
    string: 'text',
    int: 'a whole number',
    uint: 'a whole number without a sign',
    double: 'a decimal number',
    bool: 'yes or no',
    null: 'nothing',
    null_type: 'nothing',
    list: 'a list',
    map: 'a group of named values',
    timestamp: 'a time',
    duration: 'a duration',
    bytes: 'bytes',
    type: 'a type',
  }),
);

/** Words one of CEL's types, as the evaluator or the library names it. */
export const describeType = (name: string): string =>
  TYPE_WORDS.get(name.replace('google.protobuf.', '').toLowerCase()) ?? 'a value';

export function mismatch(operation: string, ...operands: Value[]): never {
  return fail(`"${operation}" does not take ${operands.map(typeNameOf).map(describeType).join(' and ')}`);
}

const LONGEST_QUOTE = 60;

/** Quotes a text for an error message, shortened if it is long. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
