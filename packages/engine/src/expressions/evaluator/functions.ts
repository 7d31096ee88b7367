import { spend } from '../../values/work.ts';
import { CONVERSIONS } from './conversions.ts';
import { MONEY_FUNCTIONS } from './money.ts';
import { TEXT_FUNCTIONS } from './text.ts';
import { TIME_FUNCTIONS } from './time.ts';
import { fail, mismatch, TypeName, typeNameOf, type Value, type ValueMap } from './value.ts';

/** Maps signatures such as `split(string,string)` to functions. A method's receiver is its first argument. */
export type Overloads = Record<string, (...args: never[]) => Value>;

const COST_OF_CALL = 10;

const OVERLOADS: Overloads = {
  'size(list)': (list: Value[]) => list.length,
  'size(map)': (map: ValueMap) => map.size,
  'size(bytes)': (bytes: Uint8Array) => bytes.length,
  'at(bytes,int)': (bytes: Uint8Array, index: number) =>
    bytes[index] ?? fail(`the index ${index} is out of range for the bytes`),
  ...CONVERSIONS,
  ...MONEY_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...TIME_FUNCTIONS,
};

export const FUNCTION_NAMES = [...new Set(Object.keys(OVERLOADS).map((signature) => signature.replace(/\(.*/, '')))];

/** Returns the function for one call site in an expression. It picks its overload by the types of its arguments. */
export function functionNamed(name: string): (args: Value[]) => Value {
  if (name === 'dyn') return ([value = null]) => value;
  if (name === 'type') return ([value = null]) => new TypeName(typeNameOf(value));
  // A call site nearly always sees the same types, so the last overload is cached.
  let types: string[] = [];
  let overload: Overloads[string] | undefined;
  return (args) => {
    spend(COST_OF_CALL);
    if (!args.every((arg, index) => typeNameOf(arg) === types[index])) {
      types = args.map(typeNameOf);
      overload = OVERLOADS[`${name}(${types})`];
    }
    return overload ? overload(...(args as never[])) : mismatch(name, ...args);
  };
}
