import type { Expression, Expressions, Reference, Template } from '@interlock/engine';
import type { Result } from '../expressions/operators.ts';
import { type Atom, translate } from '../expressions/translate.ts';
import { add } from '../smt/arithmetic.ts';
import type { Term } from '../smt/terms.ts';
import {
  boolValue,
  choose,
  constant,
  intValue,
  is,
  memberOf,
  objectOf,
  textValue,
  type Value,
} from '../values/value.ts';
import { readField, TRANSCRIPT } from './fields.ts';
import type { Scope } from './scope.ts';
import { CELL, countOf, flagOf, heldIn, type State } from './state.ts';

/** The variables beyond the state, such as `result`. */
export type Given = ReadonlyMap<string, Value>;

function visited({ world, parent }: Scope, state: State, cell: string): Term {
  const own = flagOf(state, cell);
  return parent ? world.t.or(own, visited(parent.scope, parent.state, cell)) : own;
}

function calls({ world, parent }: Scope, state: State, cell: string): Term {
  const own = countOf(world, state, cell);
  return parent ? add(world.t, calls(parent.scope, parent.state, cell), own) : own;
}

/** How often a loop has been left by `again`, as far as a scope sees. */
export function roundsOf({ world, parent }: Scope, state: State, loop: string): Term {
  const { t } = world;
  const own = countOf(world, state, CELL.rounds(loop));
  if (!parent) return own;
  return add(t, t.ite(flagOf(state, CELL.reset(loop)), t.number(0), roundsOf(parent.scope, parent.state, loop)), own);
}

function read(scope: Scope, state: State, reference: Reference, given?: Given): Value {
  const { world, graph } = scope;
  const { name } = reference;
  switch (reference.type) {
    case 'visited':
      return boolValue(world, visited(scope, state, CELL.visited(name, reference.port)));
    case 'passed':
      return boolValue(world, flagOf(state, CELL.passed(name, reference.port)));
    case 'calls':
      return intValue(world, calls(scope, state, CELL.calls(name)));
    default: {
      const isField = graph.fields.has(name) || name === TRANSCRIPT;
      const owner = isField ? readField(scope, state, name) : (given?.get(name) ?? heldIn(world, state, name));
      return reference.members.reduce((outer, member) => memberOf(world, outer, member), owner);
    }
  }
}

export function evaluate(scope: Scope, state: State, expression: Expression, given?: Given, atoms?: Atom[]): Result {
  return translate(scope.world, expression, (reference) => read(scope, state, reference, given), atoms);
}

/** An object of the results, which fails where any of them does. */
export function evaluateAll(scope: Scope, state: State, expressions: Expressions, given?: Given): Result {
  const results = [...expressions].map(([name, expression]) => ({
    name,
    ...evaluate(scope, state, expression, given),
  }));
  return {
    value: objectOf(scope.world, new Map(results.map(({ name, value }) => [name, value]))),
    fails: scope.world.t.any(results.map(({ fails }) => fails)),
  };
}

/** The text is known only where the template is all words, or one hole with a text in it. */
export function render(scope: Scope, state: State, template: Template): Result {
  const { world } = scope;
  const results = template.flatMap((part) => (typeof part === 'string' ? [] : [evaluate(scope, state, part)]));
  const words = template.filter((part) => typeof part === 'string').join('');
  const fails = world.t.any(results.map((result) => result.fails));
  const [hole, ...others] = results;
  if (!hole) return { value: constant(world, words), fails };
  if (words !== '' || others.length > 0) return { value: textValue(world), fails };
  return {
    value: choose(world, is(world, hole.value, 'string'), textValue(world, hole.value.key), textValue(world)),
    fails,
  };
}
