import { type ASTNode, Environment } from '@marcbachmann/cel-js';

export type { ASTNode };

const TIMESTAMP = 'google.protobuf.Timestamp';
const DURATION = 'google.protobuf.Duration';

/** What this format adds to CEL, and the conversions of CEL that the library lacks. */
const OPERATORS = [
  ...[...'+-*/'].flatMap((operator) => [`int ${operator} double: double`, `double ${operator} int: double`]),
  'int == double',
  'int in list<double>',
  'double in list<int>',
];
const FUNCTIONS = [
  'formatNumber(int, string): string',
  'formatNumber(double, string): string',
  'int(uint): int',
  `int(${TIMESTAMP}): int`,
  `string(${TIMESTAMP}): string`,
  `string(${DURATION}): string`,
  `timestamp(${TIMESTAMP}): ${TIMESTAMP}`,
  `duration(${DURATION}): ${DURATION}`,
];

function createEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, limits: { maxAstNodes: 2000 } });
  // The library only parses and checks types, and `evaluator/` computes values. So it never calls this.
  const unused = (): void => {};
  for (const signature of OPERATORS) environment.registerOperator(signature, unused);
  for (const signature of FUNCTIONS) environment.registerFunction(signature, unused);
  return environment;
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

const COMPREHENSIONS = new Set(['all', 'exists', 'exists_one', 'map', 'filter']);

export const isComprehension = (node: ASTNode): boolean =>
  node.op === 'rcall' && COMPREHENSIONS.has(node.args[0]) && node.args[2][0]?.op === 'id';

/** How many names, values and operators a tree has. */
export const sizeOf = (node: ASTNode): number => childrenOf(node).reduce((sum, child) => sum + sizeOf(child), 1);
