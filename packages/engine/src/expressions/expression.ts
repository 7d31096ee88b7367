import type { Json } from '@interlock/shared';
import { messageOf } from '../values/plain.ts';
import { type ASTNode, cel, parseExpression, restrict } from './cel.ts';
import { celTypeOf, fromCel, toCel } from './convert.ts';
import { ExpressionError, type Range, type Reference, referencesOf, type Variables } from './references.ts';
import { type Shortcut, shortcutOf, type Values } from './shortcut.ts';

/**
 * A checked expression. Each reference, such as `args.amount` or `passed('check.ok')`, has become one typed variable,
 * so that CEL checks members against their schemas and a run hands over only the values that are read.
 */
export interface Expression {
  source: string;
  /** Its CEL type. */
  type: string;
  references: (Reference & { variable: string })[];
  /** The tree over those variables. Its ranges are those of `source`. */
  ast: ASTNode;
  program: (variables: Map<string, unknown>) => unknown;
  shortcut: Shortcut;
}

interface CelError {
  summary?: string;
  range?: Range;
}

function withVariables(source: string, references: Reference[]): Expression['references'] {
  const names = new Map<string, string>();
  let serial = 0;
  const freshName = (): string => {
    const name = `_${(serial++).toString(36)}`;
    return source.includes(name) ? freshName() : name;
  };
  return references.map((reference) => {
    const { text } = reference;
    const variable = names.get(text) ?? (/^\w+$/.test(text) && !cel.hasVariable(text) ? text : freshName());
    names.set(text, variable);
    return Object.assign(reference, { variable });
  });
}

function build(source: string, variables: Variables): Expression {
  const references = withVariables(source, referencesOf(parseExpression(source), variables));
  const environment = cel.clone();
  let rewritten = source;
  for (const { start, end, variable, schema } of references) {
    rewritten = rewritten.slice(0, start) + variable.padEnd(end - start) + rewritten.slice(end);
    if (!environment.hasVariable(variable)) environment.registerVariable(variable, celTypeOf(schema));
  }
  const program = environment.parse(rewritten);
  const { type, error } = program.check();
  if (type === undefined) throw error;
  restrict(program.ast);
  return { source, type, references, ast: program.ast, program, shortcut: shortcutOf(program.ast, references) };
}

/** Throws an `ExpressionError` that says what to do. */
export function compileExpression(source: string, variables: Variables): Expression {
  if (source.trim() === '') throw new ExpressionError('The expression is empty. Fill it in.');
  try {
    return build(source, variables);
  } catch (thrown) {
    if (thrown instanceof ExpressionError) throw thrown;
    const { summary = messageOf(thrown), range } = thrown as CelError;
    const cause = summary.replace(/^no such overload: (.*)/, 'These types do not go together: $1');
    throw new ExpressionError(`${cause}. Correct "${source}".`, range);
  }
}

/** The long way, which the shortcut is held to. */
export function evaluateByCel({ references, program }: Expression, values: Values): Json {
  const variables = new Map<string, unknown>();
  for (const [index, { variable, schema }] of references.entries()) {
    const value = values[index];
    if (value !== undefined) variables.set(variable, toCel(value, schema));
  }
  return fromCel(program(variables));
}

/** Throws an `ExpressionError` where the expression fails. */
export function evaluate(expression: Expression, values: Values): Json {
  try {
    return expression.shortcut(values) ?? evaluateByCel(expression, values);
  } catch (thrown) {
    const { summary = messageOf(thrown) } = thrown as CelError;
    const unset = expression.references.find(({ variable }) => summary === `Unknown variable: ${variable}`);
    throw new ExpressionError(unset ? `${unset.text} has no value` : summary);
  }
}

/** The variable that an expression consists of, if it is nothing more. */
export function soleVariable({ ast, references: [reference] }: Expression): string | undefined {
  return ast.op === 'id' && reference?.type === 'variable' && reference.members.length === 0
    ? reference.name
    : undefined;
}
