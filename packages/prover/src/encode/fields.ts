import { known, objectSchema, TRANSCRIPT_SCHEMA } from '@interlock/engine';
import { type Field, MASK, type ValueSchema } from '@interlock/shared';
import { arithmetic } from '../expressions/operators.ts';
import { within } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { conforms } from '../values/conforms.ts';
import { fitted, itemSchemaOf, keywordsOf, typed } from '../values/schemas.ts';
import { unknownOf } from '../values/unknown.ts';
import {
  choose,
  concatenate,
  constant,
  is,
  listOf,
  objectOf,
  present,
  textValue,
  type Value,
} from '../values/value.ts';
import type { Scope } from './scope.ts';
import { CELL, EMPTY_STATE, flagOf, heldIn, type State, withFlags, withValue } from './state.ts';

export const TRANSCRIPT = 'transcript';
const TRANSCRIPT_FIELD: Field = { ...TRANSCRIPT_SCHEMA, merge: 'append' };

export function fieldOf({ graph }: Scope, name: string): Field {
  return name === TRANSCRIPT ? TRANSCRIPT_FIELD : known(graph.fields, name).schema;
}

/** The fields that add up, with the transcript where it is read. */
export function mergedFields({ graph, survey }: Scope): string[] {
  const names = [...graph.fields.values()].flatMap(({ name, schema }) => (schema.merge ? [name] : []));
  return survey.asked.has(TRANSCRIPT) ? [...names, TRANSCRIPT] : names;
}

/** What may be written to a field: for one that merges, the schema is of the total. */
function writableSchema(field: Field): ValueSchema {
  if (field.merge === 'append') return { type: 'array', items: itemSchemaOf(field) };
  return field.merge ? { type: field.type } : field;
}

/** The schema of an object that writes the fields in `writes`, and may replace those in `edits`. */
export function answerSchema(scope: Scope, writes: string[], edits: string[]): ValueSchema {
  const members = [
    ...writes.map((name) => [name, writableSchema(fieldOf(scope, name))]),
    ...edits.map((name) => [name, fieldOf(scope, name)]),
  ];
  return objectSchema(Object.fromEntries(members), writes);
}

const isNothing = ({ json }: Value): boolean => json === 0 || (Array.isArray(json) && json.length === 0);

/** `fails` where `more` is of the wrong type, or the sum is out of range. */
function total({ world }: Scope, field: Field, base: Value, more: Value): { value: Value; fails: Term } {
  if (field.merge === 'append')
    return {
      value: isNothing(base) ? more : concatenate(world, base, more),
      fails: world.t.not(is(world, more, 'list')),
    };
  if (isNothing(base)) return { value: more, fails: world.t.not(is(world, more, 'int', 'double')) };
  return arithmetic(world, '+', typed(world, base, field), typed(world, more, field));
}

export function readField(scope: Scope, state: State, name: string): Value {
  const field = fieldOf(scope, name);
  const own = heldIn(scope.world, state, CELL.field(name));
  if (!field.merge || !scope.parent) return own;
  const base = readField(scope.parent.scope, scope.parent.state, name);
  const added = isNothing(own) ? base : total(scope, field, base, own).value;
  return choose(scope.world, flagOf(state, CELL.replaced(name)), own, added);
}

const ITEMWISE = new Set(['type', 'items', 'minItems', 'maxItems']);

function merged(scope: Scope, state: State, name: string, value: Value): { stored: Value; valid: Term } {
  const { world } = scope;
  const { t } = world;
  const field = fieldOf(scope, name);
  const whole = total(scope, field, readField(scope, state, name), value);
  const fits =
    field.merge === 'append' && keywordsOf(field).every((keyword) => ITEMWISE.has(keyword))
      ? t.and(
          within(t, whole.value.size(), -Infinity, field.maxItems ?? Infinity),
          name === TRANSCRIPT ? TRUE : conforms(world, value, writableSchema(field)),
        )
      : conforms(world, whole.value, field);
  const valid = t.and(t.not(whole.fails), fits);
  if (!scope.parent) return { stored: fitted(world, whole.value, field), valid };
  // A branch's own part may leave the range of exact integers while the total does not.
  const part = total(scope, field, heldIn(world, state, CELL.field(name)), value);
  const stored = field.merge === 'sum' ? choose(world, part.fails, anyPart(scope, field), part.value) : part.value;
  return { stored: field.merge === 'append' ? fitted(world, stored, writableSchema(field)) : stored, valid };
}

/** Anything that a branch may have added to a field. */
export function anyPart({ world }: Scope, field: Field): Value {
  const { value } = unknownOf(world, writableSchema(field));
  if (field.merge === 'append') return value;
  const [int, real] = [world.t.variable('Int'), world.t.variable('Real')];
  return { ...value, fits: [], int: () => int, real: () => real };
}

/**
 * Writes a field in the runs where `when` holds. The state that it gives is for those in which the write is `valid`,
 * unless it is `deferred`: then the others keep their old value.
 */
export function write(
  scope: Scope,
  state: State,
  name: string,
  value: Value,
  when: Term = TRUE,
  deferred = false,
): { state: State; valid: Term } {
  if (when === FALSE) return { state, valid: TRUE };
  const { world } = scope;
  const { t } = world;
  const field = fieldOf(scope, name);
  const { stored, valid } = field.merge
    ? merged(scope, state, name, value)
    : { stored: fitted(world, value, field), valid: conforms(world, value, field) };
  const cell = CELL.field(name);
  const held = choose(world, deferred ? t.and(when, valid) : when, stored, heldIn(world, state, cell));
  return { state: afterWrite(scope, withValue(state, cell, held), name, when), valid: t.implies(when, valid) };
}

/** Gives a field a valid value in the runs where `when` holds, even if the field merges. */
export function replace(scope: Scope, state: State, name: string, value: Value, when: Term): State {
  if (when === FALSE) return state;
  const { world, parent } = scope;
  const field = fieldOf(scope, name);
  const [cell, flag] = [CELL.field(name), CELL.replaced(name)];
  const held = withValue(state, cell, choose(world, when, fitted(world, value, field), heldIn(world, state, cell)));
  const isReplaced = parent && field.merge ? world.t.or(flagOf(state, flag), when) : FALSE;
  return afterWrite(scope, withFlags(held, [[flag, isReplaced]]), name, when);
}

/** What a write does besides changing the field. */
function afterWrite({ world: { t }, parent, survey }: Scope, state: State, name: string, when: Term): State {
  const lapsed = [...(survey.lapses.get(name) ?? [])];
  if (parent?.fork.forks?.itemField === name) lapsed.push(CELL.covered);
  const flags = lapsed.map((flag): [string, Term] => [flag, t.and(flagOf(state, flag), t.not(when))]);
  if (parent) flags.push([CELL.wrote(name), t.or(flagOf(state, CELL.wrote(name)), when)]);
  return withFlags(state, flags);
}

/** Writes those of `names` that an object has. */
export function writeAll(
  scope: Scope,
  from: State,
  names: Iterable<string>,
  object: Value,
): { state: State; valid: Term } {
  const { world } = scope;
  let [state, valid] = [from, TRUE];
  for (const name of new Set(names)) {
    const value = object.member(name);
    const written = write(scope, state, name, present(world, value), world.t.not(is(world, value, 'absent')));
    [state, valid] = [written.state, world.t.and(valid, written.valid)];
  }
  return { state, valid };
}

export function addToTranscript(scope: Scope, state: State, role: string, text: Value, when: Term = TRUE): State {
  const { world, survey } = scope;
  if (!survey.asked.has(TRANSCRIPT)) return state;
  const line = objectOf(world, new Map(Object.entries({ role: constant(world, role), text })));
  return write(scope, state, TRANSCRIPT, listOf(world, [line]), when).state;
}

/** Adds to the transcript what an input or an answer gives to `fromUser` fields. */
export function hear(scope: Scope, from: State, names: string[], object: Value): State {
  const { world, graph } = scope;
  return [...new Set(names)].reduce((state, name) => {
    const { schema, secret } = known(graph.fields, name);
    if (!schema.fromUser) return state;
    const value = object.member(name);
    const said = choose(world, is(world, value, 'string'), textValue(world, value.key), textValue(world));
    return addToTranscript(
      scope,
      state,
      'user',
      secret ? constant(world, MASK) : said,
      world.t.not(is(world, value, 'absent')),
    );
  }, from);
}

/** The schema that the engine holds a graph's input to. */
export function inputSchemaOf({ graph, fields }: Scope['graph']): ValueSchema {
  const required = graph.inputs.filter((name) => known(fields, name).schema.default === undefined);
  return objectSchema(Object.fromEntries(graph.inputs.map((name) => [name, known(fields, name).schema])), required);
}

/** The state of a run or a subgraph visit that begins with a valid input. */
export function initialState(scope: Scope, input: Value): State {
  const { world, graph } = scope;
  const values = new Map([[CELL.problem, constant(world, { node: '', code: '', message: '' })]]);
  values.set(CELL.field(TRANSCRIPT), constant(world, []));
  const inputs = new Set(graph.graph.inputs);
  for (const { name, schema } of graph.fields.values()) {
    const usual = schema.default === undefined ? undefined : constant(world, schema.default);
    const given = inputs.has(name) ? input.member(name) : undefined;
    const value =
      given && usual ? choose(world, is(world, given, 'absent'), usual, present(world, given)) : (given ?? usual);
    if (value) values.set(CELL.field(name), fitted(world, value, schema));
  }
  return hear(scope, { ...EMPTY_STATE, values }, graph.graph.inputs, input);
}
