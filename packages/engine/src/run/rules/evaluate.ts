import { type Fact, isJsonObject, type Json, type JsonObject, type Test } from '@interlock/shared';
import { type Expression, evaluate, evaluateTime, readsClock, type Values } from '../../expressions/expression.ts';
import { ExpressionError, type Reference } from '../../expressions/references.ts';
import type { Template } from '../../expressions/template.ts';
import { EXPANSION_LIMITS, grouped } from '../../limits.ts';
import type { Expressions } from '../../plan/plan.ts';
import { setMember, textOf } from '../../values/plain.ts';
import { holdsSecret } from '../../values/schemas.ts';
import { WorkLimitError } from '../../values/work.ts';
import { calendarTime } from '../state/clock.ts';
import { fail, type Visit } from '../state/context.ts';
import { readField } from '../state/fields.ts';
import { TALLY, tallyOf } from '../state/tallies.ts';
import { countApprovers, whyNoMoreApprovers } from './approvals.ts';
import { passed, since } from './history.ts';

const NO_PROBLEM = { node: '', code: '', message: '' };
/** A trace omits a longer list. Showing a growing list at every check would make the trace grow quadratically. */
const LONGEST_LIST_SHOWN = 20;

const problemOf = (at: Visit): Json => at.visible.find(({ problem }) => problem)?.problem ?? NO_PROBLEM;

/** Reads the value of one reference. `given` holds the variables other than fields, such as `result`. */
function read(at: Visit, reference: Reference, given: JsonObject | undefined): Json | undefined {
  const { name } = reference;
  switch (reference.type) {
    case 'visited':
      return tallyOf(at, TALLY.left(name, reference.port)) > 0;
    case 'passed':
      return passed(at, name, reference.port).value;
    case 'calls':
      return tallyOf(at, TALLY.calls(name));
    case 'approvers':
      return countApprovers(at, name);
    case 'since':
      return since(at, name, reference.port);
    case 'now':
      return calendarTime(at.snapshot);
    default: {
      let value = name === 'problem' ? problemOf(at) : given && name in given ? given[name] : readField(at, name);
      for (const member of reference.members)
        value = isJsonObject(value) && Object.hasOwn(value, member) ? value[member] : undefined;
      return value;
    }
  }
}

function valuesOf(at: Visit, { references }: Expression, given: JsonObject | undefined): Values {
  return references.map((reference) => read(at, reference, given));
}

const readsSecret = (reference: Reference): boolean =>
  holdsSecret(reference.schema) || (reference.type === 'variable' && reference.isInSecret);

/** Returns why an expression failed, in words that reveal no secret. */
function causeOf(thrown: unknown, { references }: Expression): string {
  if (thrown instanceof WorkLimitError) return thrown.message;
  if (!(thrown instanceof ExpressionError)) throw thrown;
  // CEL's messages may quote their operands.
  return references.some(readsSecret) ? 'it could not be computed' : thrown.message;
}

/** Evaluates an expression, and returns its value or why it failed. */
export function tryEvaluate(
  at: Visit,
  expression: Expression,
  given?: JsonObject,
): { value: Json } | { error: string } {
  try {
    return { value: evaluate(expression, valuesOf(at, expression, given)) };
  } catch (thrown) {
    return { error: causeOf(thrown, expression) };
  }
}

export function failOn(at: Visit, { source }: Pick<Expression, 'source'>, error: string): never {
  return fail(at, `"${source.trim()}" could not be worked out: ${error}.`);
}

/** Evaluates an expression, and ends the run as `failed` if that fails. */
export function valueOrFail(at: Visit, expression: Expression, given?: JsonObject): Json {
  const outcome = tryEvaluate(at, expression, given);
  return 'value' in outcome ? outcome.value : failOn(at, expression, outcome.error);
}

/** Evaluates a duration or a timestamp to milliseconds, and ends the run as `failed` if that fails. */
export function timeOrFail(at: Visit, expression: Expression, wanted: 'duration' | 'timestamp'): number {
  try {
    return evaluateTime(expression, valuesOf(at, expression, undefined), wanted);
  } catch (thrown) {
    return failOn(at, expression, causeOf(thrown, expression));
  }
}

/** Evaluates something that may become a call's argument. The ledger must know if another try would give it another value. */
export function keptValueOrFail(at: Visit, expression: Expression, given?: JsonObject): Json {
  if (at.graph.readsClock && readsClock(expression)) at.scope.clockReadAt = at.snapshot.seq;
  return valueOrFail(at, expression, given);
}

export function valuesOrFail(at: Visit, expressions: Expressions, given?: JsonObject): JsonObject {
  const values: JsonObject = {};
  for (const [name, expression] of expressions) setMember(values, name, keptValueOrFail(at, expression, given));
  return values;
}

export function render(at: Visit, template: Template): string {
  let text = '';
  for (const part of template) {
    text += typeof part === 'string' ? part : textOf(valueOrFail(at, part));
    if (text.length > EXPANSION_LIMITS.renderedLength)
      fail(
        at,
        `A text is longer than the limit of ${grouped(EXPANSION_LIMITS.renderedLength)} characters once it is filled in.`,
      );
  }
  return text;
}

function factOf(at: Visit, reference: Reference, value: Json | undefined): Fact {
  const { text, start, end } = reference;
  if (readsSecret(reference)) return { text, start, end };
  if (reference.type === 'passed' && !value) return { text, start, end, ...passed(at, reference.name, reference.port) };
  if (reference.type === 'approvers') return { text, start, end, value, why: whyNoMoreApprovers(at, reference.name) };
  if (reference.type === 'now') return { text, start, end, value: new Date(Number(value)).toISOString() };
  if (reference.type === 'since' && value !== undefined) return { text, start, end, value: `${Number(value) / 1000}s` };
  if (!Array.isArray(value)) return { text, start, end, value };
  return { text, start, end, value: value.length > LONGEST_LIST_SHOWN ? undefined : [...value] };
}

/** Evaluates a condition, and keeps the values that it read so that a trace can say why. */
export function testCondition(at: Visit, name: string, condition: Expression, given?: JsonObject): Test {
  const values = valuesOf(at, condition, given);
  const facts = condition.references.map((reference, index) => factOf(at, reference, values[index]));
  const tested: Test = { name, expression: condition.source, facts, holds: false };
  try {
    const value = evaluate(condition, values);
    if (typeof value === 'boolean') tested.holds = value;
    else tested.error = 'it gives neither yes nor no';
  } catch (thrown) {
    // Running out of work fails the run. It must not count as a broken rule or a lost waiver, because the prover does
    // not count work and may have proved that they hold.
    if (thrown instanceof WorkLimitError) failOn(at, condition, thrown.message);
    tested.error = causeOf(thrown, condition);
  }
  return tested;
}
