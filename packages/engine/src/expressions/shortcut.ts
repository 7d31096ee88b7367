import type { Json } from '@interlock/shared';
import { type ASTNode, loadedFormat } from './cel.ts';
import { celTypeOf } from './convert.ts';
import type { Reference } from './references.ts';

/** The value of each of an expression's references, in their order. */
export type Values = (Json | undefined)[];

/** Gives what CEL would. Undefined means only that CEL has to look, as it does for every failure. */
export type Shortcut = (values: Values) => Json | undefined;

const declined: Shortcut = () => undefined;

/** Every number here is an int: a double is left to CEL. CEL has no negative zero among its ints. */
const int = (value: unknown): number | undefined => (Number.isSafeInteger(value) ? (value as number) + 0 : undefined);

const ON_INTS: Record<string, (a: number, b: number) => Json | undefined> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '+': (a, b) => int(a + b),
  '-': (a, b) => int(a - b),
  '*': (a, b) => int(a * b),
};

function variable(index: number, celType: string): Shortcut {
  if (celType === 'int') return (values) => int(values[index]);
  if (celType === 'string') return (values) => (typeof values[index] === 'string' ? values[index] : undefined);
  if (celType === 'bool') return (values) => (typeof values[index] === 'boolean' ? values[index] : undefined);
  return declined;
}

function constant(value: unknown): Shortcut {
  const known = typeof value === 'bigint' ? Number(value) : value;
  return ['bigint', 'string', 'boolean'].includes(typeof value) ? () => known as Json : declined;
}

/** `decisive` is the value of the left side that settles it: true for `||`. */
function logical(decisive: boolean, left: Shortcut, right: Shortcut): Shortcut {
  return (values) => {
    const first = left(values);
    if (first === decisive) return first;
    const second = first === !decisive ? right(values) : undefined;
    return typeof second === 'boolean' ? second : undefined;
  };
}

function binary(operator: string, left: Shortcut, right: Shortcut): Shortcut {
  const onInts = ON_INTS[operator];
  return (values) => {
    const a = left(values);
    const b = right(values);
    if (a === undefined || typeof a === 'object' || typeof a !== typeof b) return undefined;
    if (operator === '==' || operator === '!=') return (a === b) === (operator === '==');
    if (typeof a === 'number') return onInts?.(a, b as number);
    return operator === '+' && typeof a === 'string' ? a + b : undefined;
  };
}

function list(items: Shortcut[]): Shortcut {
  return (values) => {
    const all = items.map((item) => item(values));
    return all.every((item) => item !== undefined && typeof item !== 'object') ? (all as Json[]) : undefined;
  };
}

function formatted(number: Shortcut, locale: Shortcut): Shortcut {
  return (values) => {
    const value = number(values);
    const name = locale(values);
    return typeof value === 'number' && typeof name === 'string' ? loadedFormat(name)?.format(value) : undefined;
  };
}

/** What most expressions consist of, evaluated on plain values: CEL's own conversions cost more than all the rest. */
export function shortcutOf(root: ASTNode, references: (Reference & { variable: string })[]): Shortcut {
  function of(node: ASTNode): Shortcut {
    switch (node.op) {
      case 'value':
        return constant(node.args);
      case 'id': {
        const index = references.findIndex(({ variable }) => variable === node.args);
        return variable(index, celTypeOf(references[index]?.schema ?? {}));
      }
      case '!_': {
        const operand = of(node.args);
        return (values) => {
          const value = operand(values);
          return typeof value === 'boolean' ? !value : undefined;
        };
      }
      case '&&':
      case '||':
        return logical(node.op === '||', of(node.args[0]), of(node.args[1]));
      case '==':
      case '!=':
      case '<':
      case '<=':
      case '>':
      case '>=':
      case '+':
      case '-':
      case '*':
        return binary(node.op, of(node.args[0]), of(node.args[1]));
      case 'list':
        return list(node.args.map(of));
      case 'call': {
        const [name, [number, locale]] = node.args;
        return name === 'formatNumber' && number && locale ? formatted(of(number), of(locale)) : declined;
      }
      default:
        return declined;
    }
  }
  return of(root);
}
