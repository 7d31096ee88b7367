import { type ASTNode, Environment } from '@marcbachmann/cel-js';

export type { ASTNode };

export const TIMESTAMP = 'google.protobuf.Timestamp';
export const DURATION = 'google.protobuf.Duration';

/** These signatures are the format's additions to CEL, and the standard conversions that the library lacks. */
const OPERATORS = [
  ...[...'+-*/'].flatMap((operator) => [`int ${operator} double: double`, `double ${operator} int: double`]),
  'int == double',
  'int in list<double>',
  'double in list<int>',
];
const FUNCTIONS = [
  'formatNumber(int, string): string',
  'formatNumber(double, string): string',
  'formatMoney(int, string, string): string',
  ...['string', 'int', 'double'].map((type) => `toMinor(${type}, string): int`),
  'fromMinor(int, string): string',
  'int(uint): int',
  `int(${TIMESTAMP}): int`,
  `string(${TIMESTAMP}): string`,
  `string(${DURATION}): string`,
  `timestamp(${TIMESTAMP}): ${TIMESTAMP}`,
  `duration(${DURATION}): ${DURATION}`,
];

function createEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, limits: { maxAstNodes: 2000 } });
  // The library only parses and checks types, so it never calls these handlers. `evaluator/` computes the values.
  const unused = (): void => {};
  for (const signature of OPERATORS) environment.registerOperator(signature, unused);
  for (const signature of FUNCTIONS) environment.registerFunction(signature, unused);
  return environment;
}

/** The CEL environment with the format's additions, and without variables. */
export const cel: Environment = createEnvironment();

/** Parses an expression, or throws a `ParseError` with a `range`. */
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

const COMPREHENSIONS = new Set(['all', 'exists', 'exists_one', 'map', 'filter']);

export const isComprehension = (node: ASTNode): boolean =>
  node.op === 'rcall' && COMPREHENSIONS.has(node.args[0]) && node.args[2][0]?.op === 'id';

/** How many names, values and operators a tree has. */
export const sizeOf = (node: ASTNode): number => childrenOf(node).reduce((sum, child) => sum + sizeOf(child), 1);
