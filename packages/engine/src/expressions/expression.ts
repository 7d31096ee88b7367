import type { Json } from '@interlock/shared';
import { EXPANSION_LIMITS, grouped, WORK_LIMITS } from '../limits.ts';
import { messageOf } from '../values/plain.ts';
import { metered, WorkLimitError } from '../values/work.ts';
import { type ASTNode, cel, DURATION, parseExpression, TIMESTAMP } from './cel.ts';
import { cachedToCel, celTypeOf, fromCel } from './convert.ts';
import { type Program, programOf } from './evaluator/program.ts';
import { NANOS_IN_A_MILLISECOND } from './evaluator/time.ts';
import { Duration, describeType, Failure, fail, Timestamp, typeNameOf, type Value } from './evaluator/value.ts';
import { describeLibraryError, type LibraryError } from './library-errors.ts';
import { ExpressionError, type Reference, referencesOf, type Variables } from './references.ts';

/** The value of each of an expression's references, in their order. `now()` and `since()` are in milliseconds. */
export type Values = (Json | undefined)[];

/**
 * A checked expression. Each reference, such as `args.amount` or `passed('check.ok')`, has become one typed variable,
 * so that CEL checks members against their schemas and a run hands over only the values that are read.
 */
export interface Expression {
  source: string;
  /** The CEL type of the result. */
  type: string;
  references: (Reference & { variable: string })[];
  /** The syntax tree, with each reference replaced by its variable. Its ranges are positions in `source`. */
  ast: ASTNode;
  program: Program;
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

const TIME_TYPES: Partial<Record<Reference['type'], string>> = { now: TIMESTAMP, since: DURATION };

function build(source: string, variables: Variables): Expression {
  const references = withVariables(source, referencesOf(parseExpression(source), variables));
  const environment = cel.clone();
  let rewritten = source;
  for (const { start, end, variable, schema, type } of references) {
    rewritten = rewritten.slice(0, start) + variable.padEnd(end - start) + rewritten.slice(end);
    if (!environment.hasVariable(variable))
      environment.registerVariable(variable, TIME_TYPES[type] ?? celTypeOf(schema));
  }
  const { ast, check } = environment.parse(rewritten);
  const { type, error } = check();
  if (type === undefined) throw error;
  return { source, type, references, ast, program: programOf(ast, references) };
}

/** Parses and type-checks an expression. Throws an `ExpressionError` whose message says how to correct it. */
export function compileExpression(source: string, variables: Variables): Expression {
  if (source.trim() === '') throw new ExpressionError('This is empty. Fill it in.');
  if (source.length > EXPANSION_LIMITS.expressionLength) {
    const limit = grouped(EXPANSION_LIMITS.expressionLength);
    throw new ExpressionError(
      `The expression is longer than the limit of ${limit} characters. Put its data in a field.`,
    );
  }
  try {
    return build(source, variables);
  } catch (thrown) {
    if (thrown instanceof ExpressionError || thrown instanceof WorkLimitError) throw thrown;
    const { code, summary = messageOf(thrown), range } = thrown as Partial<LibraryError>;
    throw new ExpressionError(describeLibraryError(source, { code, summary, range }), range);
  }
}

function slotOf({ type, schema }: Reference, value: Json | undefined): Value | undefined {
  if (value === undefined) return undefined;
  if (type !== 'now' && type !== 'since') return cachedToCel(value, schema);
  const nanos = BigInt(Math.round(Number(value))) * NANOS_IN_A_MILLISECOND;
  return type === 'now' ? new Timestamp(nanos) : new Duration(nanos);
}

function compute<Result>(
  { references, program }: Expression,
  values: Values,
  convert: (value: Value) => Result,
): Result {
  try {
    const slots = references.map((reference, index) => slotOf(reference, values[index]));
    return metered(WORK_LIMITS.expression, () => convert(program(slots)));
  } catch (thrown) {
    throw thrown instanceof Failure ? new ExpressionError(thrown.message) : thrown;
  }
}

/** Throws an `ExpressionError` where the expression fails, and a `WorkLimitError` where it costs too much. */
export const evaluate = (expression: Expression, values: Values): Json => compute(expression, values, fromCel);

/** Evaluates to a duration or a timestamp in milliseconds. It rounds up, so that no wait is shorter than its time. */
export function evaluateTime(expression: Expression, values: Values, wanted: 'duration' | 'timestamp'): number {
  return compute(expression, values, (value) => {
    if (typeNameOf(value) !== wanted)
      fail(`it gives ${describeType(typeNameOf(value))} rather than ${describeType(wanted)}`);
    const { nanos } = value as Duration | Timestamp;
    return Number(nanos / NANOS_IN_A_MILLISECOND) + Number(nanos % NANOS_IN_A_MILLISECOND > 0n);
  });
}

/** Returns the variable's name if the expression is nothing but one variable. */
export function soleVariable({ ast, references: [reference] }: Expression): string | undefined {
  return ast.op === 'id' && reference?.type === 'variable' && reference.members.length === 0
    ? reference.name
    : undefined;
}

export const readsClock = (expression: Expression | undefined): boolean =>
  expression?.references.some(({ type }) => type in TIME_TYPES) ?? false;
