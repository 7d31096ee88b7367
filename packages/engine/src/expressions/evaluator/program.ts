// Evaluates the syntax trees of the CEL library. The library's own evaluator is not used, because it cannot count its
// work, and so could not stop an expression whose cost grows with its data.
import { spend } from '../../values/work.ts';
import { type ASTNode, childrenOf, isComprehension, parseExpression, sizeOf } from '../cel.ts';
import { functionNamed } from './functions.ts';
import {
  BINARY_OPERATORS,
  COST_OF_ITEM,
  COST_OF_MEMBER,
  COST_OF_OBJECT,
  containsByIndex,
  keyOf,
  lookUp,
  negate,
} from './operators.ts';
import {
  Double,
  describeType,
  Failure,
  fail,
  mismatch,
  TypeName,
  typeNameOf,
  Uint,
  type Value,
  type ValueMap,
} from './value.ts';

/** Holds the value of each variable, then the current item of each comprehension. An unset variable is undefined. */
type Slots = (Value | undefined)[];

export type Program = (slots: Slots) => Value;

/** Holds each slot's name in the syntax tree, and the text by which error messages refer to it. */
type Names = { variable: string; text: string }[];

/** Re-parses a bytes literal. The parser keeps one byte of each non-ASCII character, but CEL means its full UTF-8. */
function bytesOf({ input, start, end }: ASTNode): Uint8Array {
  const escaped = input.slice(start, end).replace(/\P{ASCII}+/gu, (text) => encodeURI(text).replaceAll('%', '\\x'));
  return parseExpression(escaped).args as Uint8Array;
}

function literalOf(node: ASTNode): Value {
  const literal: unknown = node.args;
  if (typeof literal === 'bigint') return Number(literal);
  if (typeof literal === 'number') return new Double(literal);
  if (literal instanceof Uint8Array) return bytesOf(node);
  if (typeof literal === 'object' && literal !== null) return new Uint(BigInt(String(literal)));
  return literal as Value;
}

function variable(name: string, names: Names): Program {
  const slot = names.findLastIndex(({ variable }) => variable === name);
  if (slot < 0) return () => new TypeName(name);
  return (slots) => {
    const value = slots[slot];
    return value === undefined ? fail(`${names[slot]?.text} has no value`) : value;
  };
}

const truthOf = (value: Value): boolean =>
  typeof value === 'boolean'
    ? value
    : fail(`a condition gives ${describeType(typeNameOf(value))} rather than yes or no`);

function truthOrFailure(condition: Program, slots: Slots): boolean | Failure {
  try {
    return truthOf(condition(slots));
  } catch (thrown) {
    if (thrown instanceof Failure) return thrown;
    throw thrown;
  }
}

/**
 * Builds `||` (`decisive` is true) or `&&`. A side that equals `decisive` gives the result, even if the other fails.
 */
function logical(decisive: boolean, left: Program, right: Program): Program {
  return (slots) => {
    const first = truthOrFailure(left, slots);
    if (first === decisive) return decisive;
    const second = truthOf(right(slots));
    if (second !== decisive && first instanceof Failure) throw first;
    return second;
  };
}

function mapOf(entries: Program[][]): Program {
  return (slots) => {
    spend(COST_OF_OBJECT + COST_OF_MEMBER * entries.length);
    const map: ValueMap = new Map();
    for (const entry of entries) {
      const [given = null, value = null] = entry.map((part) => part(slots));
      const key = given instanceof Double ? undefined : keyOf(given);
      if (key === undefined) fail(`a map's key cannot be ${describeType(typeNameOf(given))}`);
      if (map.has(key)) fail('a map has the same key twice');
      map.set(key, value);
    }
    return map;
  };
}

function itemsOf(name: string, range: Value): Value[] {
  if (Array.isArray(range)) return range;
  if (!(range instanceof Map)) return mismatch(name, range);
  spend(COST_OF_MEMBER * range.size);
  return Array.from(range.keys(), (key) => (typeof key === 'bigint' ? new Uint(key) : key));
}

/** Builds `all`, `exists`, `exists_one`, `filter`, or `map` with or without a condition. */
function comprehension(name: string, rangeNode: ASTNode, [item, ...bodies]: ASTNode[], names: Names): Program {
  const range = build(rangeNode, names);
  const slot = names.length;
  const inner = [...names, { variable: String(item?.args), text: '' }];
  const [first, second] = bodies.map((body) => build(body, inner)) as [Program, Program?];
  const costOfRound = bodies.reduce((sum, body) => sum + sizeOf(body), 1);

  if (name === 'all' || name === 'exists') {
    const decisive = name === 'exists';
    return (slots) => {
      let failure: Failure | undefined;
      for (const value of itemsOf(name, range(slots))) {
        spend(costOfRound);
        slots[slot] = value;
        const outcome = truthOrFailure(first, slots);
        if (outcome === decisive) return decisive;
        if (typeof outcome !== 'boolean') failure ??= outcome;
      }
      if (failure) throw failure;
      return !decisive;
    };
  }

  const condition = name === 'map' && !second ? undefined : first;
  const transform = name === 'map' ? (second ?? first) : undefined;
  return (slots) => {
    const items = itemsOf(name, range(slots));
    spend(COST_OF_OBJECT + costOfRound * items.length);
    const kept: Value[] = [];
    for (const value of items) {
      slots[slot] = value;
      if (condition && !truthOf(condition(slots))) continue;
      spend(COST_OF_ITEM);
      kept.push(transform ? transform(slots) : value);
    }
    return name === 'exists_one' ? kept.length === 1 : kept;
  };
}

function call(node: ASTNode & { op: 'call' | 'rcall' }, names: Names): Program {
  const [name] = node.args;
  const operands = childrenOf(node);
  const [first] = operands;
  if (first && isComprehension(node)) return comprehension(name, first, operands.slice(1), names);
  if (name === 'has' && first?.op === '.') {
    const [owner, member] = [build(first.args[0], names), first.args[1]];
    return (slots) => {
      const value = owner(slots);
      return value instanceof Map && value.has(member);
    };
  }
  const args = operands.map((operand) => build(operand, names));
  const apply = functionNamed(name);
  return (slots) => apply(args.map((arg) => arg(slots)));
}

function build(node: ASTNode, names: Names): Program {
  const of = (child: ASTNode): Program => build(child, names);
  switch (node.op) {
    case 'value': {
      const value = literalOf(node);
      return () => value;
    }
    case 'id':
      return variable(node.args, names);
    case '.': {
      const [owner, member] = [of(node.args[0]), node.args[1]];
      return (slots) => lookUp(owner(slots), member);
    }
    case '.?':
    case '[?]':
      throw new Error('Optional values are not supported');
    case '!_': {
      const operand = of(node.args);
      return (slots) => !truthOf(operand(slots));
    }
    case '-_': {
      const operand = of(node.args);
      return (slots) => negate(operand(slots));
    }
    case '&&':
    case '||':
      return logical(node.op === '||', of(node.args[0]), of(node.args[1]));
    case '?:': {
      const [condition, yes, no] = [of(node.args[0]), of(node.args[1]), of(node.args[2])];
      return (slots) => (truthOf(condition(slots)) ? yes : no)(slots);
    }
    case 'list': {
      const items = node.args.map(of);
      return (slots) => {
        spend(COST_OF_OBJECT + COST_OF_ITEM * items.length);
        return items.map((item) => item(slots));
      };
    }
    case 'map':
      return mapOf(node.args.map((entry) => entry.map(of)));
    case 'call':
    case 'rcall':
      return call(node, names);
    default: {
      const isInVariable = node.op === 'in' && node.args[1].op === 'id';
      const apply = isInVariable ? containsByIndex : BINARY_OPERATORS[node.op];
      const [left, right] = [of(node.args[0]), of(node.args[1])];
      return (slots) => apply(left(slots), right(slots));
    }
  }
}

/** Turns a checked syntax tree into a function that counts its work, and throws a `Failure` where CEL has an error. */
export function programOf(root: ASTNode, names: Names): Program {
  const program = build(root, names);
  const cost = sizeOf(root);
  return (slots) => {
    spend(cost);
    return program(slots);
  };
}
