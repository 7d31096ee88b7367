import { type ASTNode, Environment, EvaluationError } from '@marcbachmann/cel-js';
import { matchesPattern } from '../values/pattern.ts';
import { messageOf } from '../values/plain.ts';

export type { ASTNode };

const LARGEST_INT = BigInt(Number.MAX_SAFE_INTEGER);
const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

const numberFormats = new Map<string, Intl.NumberFormat>();

/** That of a locale which `formatNumber` has used before. */
export const loadedFormat = (locale: string): Intl.NumberFormat | undefined => numberFormats.get(locale);

function formatNumber(value: bigint | number, locale: string): string {
  let numberFormat = numberFormats.get(locale);
  if (!numberFormat) {
    // Intl would fall back to the machine's locale, and a run must give the same text everywhere.
    if (Intl.NumberFormat.supportedLocalesOf(locale).length === 0)
      throw new EvaluationError(`unknown locale "${locale}"`);
    numberFormat = new Intl.NumberFormat(locale);
    numberFormats.set(locale, numberFormat);
  }
  return numberFormat.format(value);
}

const isNumber = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint';

const among = (value: unknown, list: unknown[]): boolean =>
  list.some((item) => isNumber(item) && Number(item) === Number(value));

function createEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, limits: { maxAstNodes: 2000 } });
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    environment.registerOperator(`int ${operator} double: double`, (a, b) => apply(Number(a), b));
    environment.registerOperator(`double ${operator} int: double`, (a, b) => apply(a, Number(b)));
  }
  return environment
    .registerOperator('int == double', (a, b) => Number(a) === Number(b))
    .registerOperator('int in list<double>', among)
    .registerOperator('double in list<int>', among)
    .registerFunction('formatNumber(int, string): string', formatNumber)
    .registerFunction('formatNumber(double, string): string', formatNumber);
}

/** CEL with this format's additions, and no variables. */
export const cel: Environment = createEnvironment();

/** The syntax tree of an expression; throws a `ParseError` with a `range`. */
export function parseExpression(source: string): ASTNode {
  return cel.parse(source).ast;
}

export function childrenOf(node: ASTNode): ASTNode[] {
  switch (node.op) {
    case 'value':
    case 'id':
      return [];
    case '.':
    case '.?':
      return [node.args[0]];
    case '!_':
    case '-_':
      return [node.args];
    case 'call':
      return node.args[1];
    case 'rcall':
      return [node.args[1], ...node.args[2]];
    case 'map':
      return node.args.flat();
    default:
      return node.args;
  }
}

export function withinIntRange<Value>(value: Value): Value {
  if (typeof value === 'bigint' && (value > LARGEST_INT || value < -LARGEST_INT)) {
    throw new EvaluationError('an integer is beyond ±(2^53 − 1)');
  }
  return value;
}

function matches([text, pattern]: unknown[]): boolean {
  if (typeof text !== 'string' || typeof pattern !== 'string') throw new EvaluationError('matches takes text');
  try {
    return matchesPattern(text, pattern);
  } catch (thrown) {
    throw new EvaluationError(messageOf(thrown));
  }
}

/**
 * Holds every intermediate integer to the format's range, and makes `matches` linear. The library lets no built-in be
 * overloaded, so this replaces the `handle` that its checker leaves on a node; hence its version is pinned.
 */
export function restrict(node: ASTNode): void {
  const checked = node as { handle?: (...operands: never[]) => unknown };
  const { handle } = checked;
  if (node.op === 'rcall' && node.args[0] === 'matches') checked.handle = matches;
  else if (handle && node.op === 'in') {
    // The library picks an overload by a list's first item, and has none for a number and an empty or mixed list.
    checked.handle = (...operands): unknown => {
      const [value, list]: unknown[] = operands;
      return isNumber(value) && Array.isArray(list) ? among(value, list) : handle(...operands);
    };
  } else if (handle && ['+', '-', '*', 'call'].includes(node.op)) {
    checked.handle = (...operands): unknown => withinIntRange(handle(...operands));
  }
  childrenOf(node).forEach(restrict);
}
