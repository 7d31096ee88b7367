import { type Fact, isJsonObject, type Json, type JsonObject, type Test } from '@interlock/shared';
import type { Expressions } from '../compile/plan.ts';
import { type Expression, evaluate } from '../expressions/expression.ts';
import { ExpressionError, type Reference } from '../expressions/references.ts';
import type { Template } from '../expressions/template.ts';
import { setMember, textOf } from '../values/plain.ts';
import { holdsSecret } from '../values/schemas.ts';
import { passed } from './history.ts';
import { readField } from './state.ts';
import { TALLY, tallyOf } from './tally.ts';
import { fail, type Visit, visibleScopes } from './turn.ts';

const NO_PROBLEM = { node: '', code: '', message: '' };
/** A longer list is left out of a trace, which would otherwise grow with the square of the run. */
const LONGEST_LIST_SHOWN = 20;

const problemOf = (at: Visit): Json => visibleScopes(at).find(({ problem }) => problem)?.problem ?? NO_PROBLEM;

/** `given` holds the variables beyond the state, such as `result`. */
function read(at: Visit, reference: Reference, given: JsonObject): Json | undefined {
  const { name } = reference;
  switch (reference.type) {
    case 'visited':
      return tallyOf(at, TALLY.left(name, reference.port)) > 0;
    case 'passed':
      return passed(at, name, reference.port).value;
    case 'calls':
      return tallyOf(at, TALLY.calls(name));
    default: {
      let value = name === 'problem' ? problemOf(at) : name in given ? given[name] : readField(at, name);
      for (const member of reference.members)
        value = isJsonObject(value) && Object.hasOwn(value, member) ? value[member] : undefined;
      return value;
    }
  }
}

/** The value of an expression, or why it has none. */
export function attempt(
  at: Visit,
  expression: Expression,
  given: JsonObject = {},
): { value: Json } | { error: string } {
  try {
    return { value: evaluate(expression, (reference) => read(at, reference, given)) };
  } catch (thrown) {
    if (!(thrown instanceof ExpressionError)) throw thrown;
    // CEL's messages may quote their operands.
    return {
      error: expression.references.some(({ schema }) => holdsSecret(schema))
        ? 'it could not be computed'
        : thrown.message,
    };
  }
}

export function failOn(at: Visit, { source }: Pick<Expression, 'source'>, error: string): never {
  return fail(at, `The expression "${source.trim()}" failed: ${error}.`);
}

/** An expression that fails ends the run. */
export function computed(at: Visit, expression: Expression, given?: JsonObject): Json {
  const outcome = attempt(at, expression, given);
  return 'value' in outcome ? outcome.value : failOn(at, expression, outcome.error);
}

export function computedAll(at: Visit, expressions: Expressions, given?: JsonObject): JsonObject {
  const values: JsonObject = {};
  for (const [name, expression] of expressions) setMember(values, name, computed(at, expression, given));
  return values;
}

export function render(at: Visit, template: Template): string {
  return template.map((part) => (typeof part === 'string' ? part : textOf(computed(at, part)))).join('');
}

function factOf(at: Visit, reference: Reference, given: JsonObject): Fact {
  const { text, start, end } = reference;
  if (reference.type === 'passed') return { text, start, end, ...passed(at, reference.name, reference.port) };
  const value = read(at, reference, given);
  if (value === undefined || (Array.isArray(value) && value.length > LONGEST_LIST_SHOWN)) return { text, start, end };
  return { text, start, end, value: Array.isArray(value) ? [...value] : value };
}

/** Evaluates a condition, and keeps the values that it read so that a trace can say why. */
export function test(at: Visit, name: string, condition: Expression, given: JsonObject = {}): Test {
  const outcome = attempt(at, condition, given);
  const facts = condition.references.map((reference) => factOf(at, reference, given));
  const tested: Test = {
    name,
    expression: condition.source,
    facts,
    holds: 'value' in outcome && outcome.value === true,
  };
  if ('error' in outcome) tested.error = outcome.error;
  else if (typeof outcome.value !== 'boolean') tested.error = 'it is neither true nor false';
  return tested;
}
