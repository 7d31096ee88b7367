import type { Expression, Expressions, Reference, Template } from '@interlock/engine';
import type { Result } from '../expressions/operators.ts';
import { type Atom, translate, translateTime } from '../expressions/translate.ts';
import { add } from '../smt/arithmetic.ts';
import type { Term } from '../smt/terms.ts';
import type { TimeType } from '../values/texts.ts';
import {
  boolValue,
  choose,
  constant,
  intValue,
  is,
  makeValue,
  memberAt,
  objectOf,
  textValue,
  type Value,
} from '../values/value.ts';
import { countApprovers } from './approvals.ts';
import { clockOf, timeSince } from './clock.ts';
import { readField, TRANSCRIPT } from './fields.ts';
import type { Scope } from './scope.ts';
import { CELL, countOf, flagOf, heldIn, type State } from './state.ts';

/** The variables that an expression sees besides the state, such as `result` and `args`. */
export type Given = ReadonlyMap<string, Value>;

function visited({ ctx, parent }: Scope, state: State, cell: string): Term {
  const own = flagOf(state, cell);
  return parent ? ctx.t.or(own, visited(parent.scope, parent.state, cell)) : own;
}

function calls({ ctx, parent }: Scope, state: State, cell: string): Term {
  const own = countOf(ctx, state, cell);
  return parent ? add(ctx.t, calls(parent.scope, parent.state, cell), own) : own;
}

/** Counts how often a loop has been left by `again`, as seen from a scope. */
export function roundsOf({ ctx, parent }: Scope, state: State, loop: string): Term {
  const { t } = ctx;
  const own = countOf(ctx, state, CELL.rounds(loop));
  if (!parent) return own;
  return add(t, t.ite(flagOf(state, CELL.reset(loop)), t.number(0), roundsOf(parent.scope, parent.state, loop)), own);
}

function read(scope: Scope, state: State, reference: Reference, given?: Given): Value {
  const { ctx, graph } = scope;
  const { name } = reference;
  switch (reference.type) {
    case 'visited':
      return boolValue(ctx, visited(scope, state, CELL.visited(name, reference.port)));
    case 'passed':
      return boolValue(ctx, flagOf(state, CELL.passed(name, reference.port)));
    case 'calls':
      return intValue(ctx, calls(scope, state, CELL.calls(name)));
    case 'approvers':
      return intValue(ctx, countApprovers(scope, state, name));
    case 'now':
      return intValue(ctx, add(ctx.t, scope.encoding.start ?? ctx.t.number(0), clockOf(ctx, state)));
    case 'since': {
      const wasLeft = visited(scope, state, CELL.visited(name, reference.port));
      return choose(ctx, wasLeft, intValue(ctx, timeSince(ctx, state, name, reference.port)), makeValue(ctx, 'absent'));
    }
    case 'variable': {
      const isField = graph.fields.has(name) || name === TRANSCRIPT;
      const owner = given?.get(name) ?? (isField ? readField(scope, state, name) : heldIn(ctx, state, name));
      return memberAt(ctx, owner, reference.members);
    }
  }
}

export function evaluate(scope: Scope, state: State, expression: Expression, given?: Given, atoms?: Atom[]): Result {
  return translate(scope.ctx, expression, (reference) => read(scope, state, reference, given), atoms);
}

/** Evaluates an expression that must give a time of this type, as a number of milliseconds. */
export function evaluateTime(scope: Scope, state: State, expression: Expression, type: TimeType): Result {
  return translateTime(scope.ctx, expression, (reference) => read(scope, state, reference), type);
}

/** Evaluates several expressions into one object, which fails if any of them fails. */
export function evaluateAll(scope: Scope, state: State, expressions: Expressions, given?: Given): Result {
  const results = [...expressions].map(([name, expression]) => ({
    name,
    ...evaluate(scope, state, expression, given),
  }));
  return {
    value: objectOf(scope.ctx, new Map(results.map(({ name, value }) => [name, value]))),
    fails: scope.ctx.t.any(results.map(({ fails }) => fails)),
  };
}

/** Renders a template. The text is unconstrained unless the template is plain text or a single expression. */
export function render(scope: Scope, state: State, template: Template): Result {
  const { ctx } = scope;
  const results = template.flatMap((part) => (typeof part === 'string' ? [] : [evaluate(scope, state, part)]));
  const words = template.filter((part) => typeof part === 'string').join('');
  const fails = ctx.t.any(results.map((result) => result.fails));
  const [hole, ...others] = results;
  if (!hole) return { value: constant(ctx, words), fails };
  if (words !== '' || others.length > 0) return { value: textValue(ctx), fails };
  return {
    value: choose(ctx, is(ctx, hole.value, 'string'), textValue(ctx, hole.value.key), textValue(ctx)),
    fails,
  };
}
