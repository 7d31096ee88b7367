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

/** Returns the fields that have a `merge` rule, and the transcript if any expression reads it. */
export function mergedFields({ graph, analysis }: Scope): string[] {
  const names = [...graph.fields.values()].flatMap(({ name, schema }) => (schema.merge ? [name] : []));
  return analysis.asked.has(TRANSCRIPT) ? [...names, TRANSCRIPT] : names;
}

/** Returns the schema of a single write. For a merging field, the field's own schema describes the total. */
function writableSchema(field: Field): ValueSchema {
  if (field.merge === 'append') return { type: 'array', items: itemSchemaOf(field) };
  return field.merge ? { type: field.type } : field;
}

/** Returns the schema of an answer that must write the fields in `writes` and may replace those in `edits`. */
export function answerSchema(scope: Scope, writes: string[], edits: string[]): ValueSchema {
  const members = [
    ...writes.map((name) => [name, writableSchema(fieldOf(scope, name))]),
    ...edits.map((name) => [name, fieldOf(scope, name)]),
  ];
  return objectSchema(Object.fromEntries(members), writes);
}

const isNothing = ({ json }: Value): boolean => json === 0 || (Array.isArray(json) && json.length === 0);

/** Merges `more` into `base`. It fails if `more` has the wrong type or the sum is out of range. */
function total({ ctx }: Scope, field: Field, base: Value, more: Value): { value: Value; fails: Term } {
  if (field.merge === 'append')
    return {
      value: isNothing(base) ? more : concatenate(ctx, base, more),
      fails: ctx.t.not(is(ctx, more, 'list')),
    };
  if (isNothing(base)) return { value: more, fails: ctx.t.not(is(ctx, more, 'int', 'double')) };
  return arithmetic(ctx, '+', typed(ctx, base, field), typed(ctx, more, field));
}

export function readField(scope: Scope, state: State, name: string): Value {
  const field = fieldOf(scope, name);
  const own = heldIn(scope.ctx, state, CELL.field(name));
  if (!field.merge || !scope.parent) return own;
  const base = readField(scope.parent.scope, scope.parent.state, name);
  const added = isNothing(own) ? base : total(scope, field, base, own).value;
  return choose(scope.ctx, flagOf(state, CELL.replaced(name)), own, added);
}

const ITEMWISE = new Set(['type', 'items', 'minItems', 'maxItems']);

function merged(scope: Scope, state: State, name: string, value: Value): { stored: Value; valid: Term } {
  const { ctx } = scope;
  const { t } = ctx;
  const field = fieldOf(scope, name);
  const whole = total(scope, field, readField(scope, state, name), value);
  const fits =
    field.merge === 'append' && keywordsOf(field).every((keyword) => ITEMWISE.has(keyword))
      ? t.and(
          within(t, whole.value.size(), -Infinity, field.maxItems ?? Infinity),
          name === TRANSCRIPT ? TRUE : conforms(ctx, value, writableSchema(field)),
        )
      : conforms(ctx, whole.value, field);
  const valid = t.and(t.not(whole.fails), fits);
  if (!scope.parent) return { stored: fitted(ctx, whole.value, field), valid };
  // A branch's own sum can overflow while the total does not. The branch's sum is then left unconstrained.
  const part = total(scope, field, heldIn(ctx, state, CELL.field(name)), value);
  const stored = field.merge === 'sum' ? choose(ctx, part.fails, anyPart(scope, field), part.value) : part.value;
  return { stored: field.merge === 'append' ? fitted(ctx, stored, writableSchema(field)) : stored, valid };
}

/** Returns an unconstrained value for what a branch has added to a merging field. */
export function anyPart({ ctx }: Scope, field: Field): Value {
  const { value } = unknownOf(ctx, writableSchema(field));
  if (field.merge === 'append') return value;
  const [int, real] = [ctx.t.variable('Int'), ctx.t.variable('Real')];
  return { ...value, fits: [], int: () => int, real: () => real };
}

/**
 * Writes a field in the runs where `when` holds. The returned state is meaningful only if the write is `valid`. With
 * `deferred`, an invalid write keeps the old value instead.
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
  const { ctx } = scope;
  const { t } = ctx;
  const field = fieldOf(scope, name);
  const { stored, valid } = field.merge
    ? merged(scope, state, name, value)
    : { stored: fitted(ctx, value, field), valid: conforms(ctx, value, field) };
  const cell = CELL.field(name);
  const held = choose(ctx, deferred ? t.and(when, valid) : when, stored, heldIn(ctx, state, cell));
  return { state: afterWrite(scope, withValue(state, cell, held), name, when), valid: t.implies(when, valid) };
}

/** Overwrites a field, even a merging one, in the runs where `when` holds. The value must already be valid. */
export function replace(scope: Scope, state: State, name: string, value: Value, when: Term): State {
  if (when === FALSE) return state;
  const { ctx, parent } = scope;
  const field = fieldOf(scope, name);
  const [cell, flag] = [CELL.field(name), CELL.replaced(name)];
  const held = withValue(state, cell, choose(ctx, when, fitted(ctx, value, field), heldIn(ctx, state, cell)));
  const isReplaced = parent && field.merge ? ctx.t.or(flagOf(state, flag), when) : FALSE;
  return afterWrite(scope, withFlags(held, [[flag, isReplaced]]), name, when);
}

/** Applies the side effects of a write: checks and approvals that depend on the field lapse. */
function afterWrite({ ctx: { t }, parent, analysis }: Scope, state: State, name: string, when: Term): State {
  const lapsed = [...(analysis.lapses.get(name) ?? [])];
  if (parent?.fork.forks?.itemField === name) lapsed.push(CELL.covered);
  const flags = lapsed.map((flag): [string, Term] => [flag, t.and(flagOf(state, flag), t.not(when))]);
  if (parent) flags.push([CELL.wrote(name), t.or(flagOf(state, CELL.wrote(name)), when)]);
  return withFlags(state, flags);
}

/** Writes each of `names` that is present in `object` to the field of that name. */
export function writeAll(
  scope: Scope,
  from: State,
  names: Iterable<string>,
  object: Value,
): { state: State; valid: Term } {
  const { ctx } = scope;
  let [state, valid] = [from, TRUE];
  for (const name of new Set(names)) {
    const value = object.member(name);
    const written = write(scope, state, name, present(ctx, value), ctx.t.not(is(ctx, value, 'absent')));
    [state, valid] = [written.state, ctx.t.and(valid, written.valid)];
  }
  return { state, valid };
}

export function addToTranscript(scope: Scope, state: State, role: string, text: Value, when: Term = TRUE): State {
  const { ctx, analysis } = scope;
  if (!analysis.asked.has(TRANSCRIPT)) return state;
  const line = objectOf(ctx, new Map(Object.entries({ role: constant(ctx, role), text })));
  return write(scope, state, TRANSCRIPT, listOf(ctx, [line]), when).state;
}

/** Adds the values that an input or an answer gives for `fromUser` fields to the transcript. */
export function recordUserText(scope: Scope, from: State, names: string[], object: Value): State {
  const { ctx, graph } = scope;
  return [...new Set(names)].reduce((state, name) => {
    const { schema, secret } = known(graph.fields, name);
    if (!schema.fromUser) return state;
    const value = object.member(name);
    const said = choose(ctx, is(ctx, value, 'string'), textValue(ctx, value.key), textValue(ctx));
    const isGiven = ctx.t.not(is(ctx, value, 'absent'));
    return addToTranscript(scope, state, 'user', secret ? constant(ctx, MASK) : said, isGiven);
  }, from);
}

/** Returns the schema against which the engine validates a graph's input. */
export function inputSchemaOf({ graph, fields }: Scope['graph']): ValueSchema {
  const required = graph.inputs.filter((name) => known(fields, name).schema.default === undefined);
  return objectSchema(Object.fromEntries(graph.inputs.map((name) => [name, known(fields, name).schema])), required);
}

/** Returns the state in which a run or a subgraph visit starts. The input must already be valid. */
export function initialState(scope: Scope, input: Value): State {
  const { ctx, graph } = scope;
  const values = new Map([[CELL.problem, constant(ctx, { node: '', code: '', message: '' })]]);
  values.set(CELL.field(TRANSCRIPT), constant(ctx, []));
  const inputs = new Set(graph.graph.inputs);
  for (const { name, schema } of graph.fields.values()) {
    const usual = schema.default === undefined ? undefined : constant(ctx, schema.default);
    const given = inputs.has(name) ? input.member(name) : undefined;
    const value = given && usual ? choose(ctx, is(ctx, given, 'absent'), usual, present(ctx, given)) : (given ?? usual);
    if (value) values.set(CELL.field(name), fitted(ctx, value, schema));
  }
  return recordUserText(scope, { ...EMPTY_STATE, values }, graph.graph.inputs, input);
}
