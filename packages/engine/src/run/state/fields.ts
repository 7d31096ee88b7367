import {
  type Field,
  type Json,
  type JsonObject,
  MASK,
  quoted,
  titleOfField,
  type ValueSchema,
} from '@interlock/shared';
import { type FieldPlan, type GraphPlan, known } from '../../plan/plan.ts';
import { canonicalJson } from '../../values/hash.ts';
import { memoized } from '../../values/memoized.ts';
import { copyJson, textOf } from '../../values/plain.ts';
import { type Reader, valueFault } from '../../values/validate.ts';
import { fail, isParallel, nextClock, type Visit } from './context.ts';
import { SECRET } from './secrets.ts';
import type { Changes, Scope } from './snapshot.ts';

/** The transcript is stored beside the fields under this reserved name, and merges like an `append` field. */
export const TRANSCRIPT = 'transcript';

/** Lists the part of a field's value that each visible scope holds, from the outermost scope inwards. */
function partsOf(at: Visit, name: string): Json[] {
  const parts: Json[] = [];
  for (const { state, replaced } of at.visible) {
    if (state[name] !== undefined) parts.push(state[name]);
    if (replaced?.includes(name)) break;
  }
  return parts.reverse();
}

/** Caches the whole list that a branch sees, by the branch's own part. It includes `taken` items of that part. */
const wholeLists = new WeakMap<Json[], { items: Json[]; taken: number }>();

/** Concatenates the parts of a list. Only the innermost part can still grow, so later reads add just its new items. */
function wholeList(parts: Json[][]): Json[] {
  const own = parts.pop() ?? [];
  if (parts.length === 0) return own;
  const whole = wholeLists.get(own) ?? { items: parts.flat(), taken: 0 };
  wholeLists.set(own, whole);
  for (const item of own.slice(whole.taken)) whole.items.push(item);
  whole.taken = own.length;
  return whole.items;
}

export function readField(at: Visit, name: string): Json | undefined {
  const field = at.graph.fields.get(name);
  const merge = name === TRANSCRIPT ? 'append' : field?.merge;
  if (merge === 'sum') return (partsOf(at, name) as number[]).reduce((sum, part) => sum + part);
  if (merge === 'append') return wholeList(partsOf(at, name) as Json[][]);
  for (const scope of at.visible) {
    const value = scope.state[name];
    if (value !== undefined) return field?.secret ? at.secrets.values[SECRET.field(scope, name)] : value;
  }
  return undefined;
}

/** Under only these keywords, an append is valid if the new items are and the list is not too long. */
const ITEMWISE = new Set([
  'type',
  'items',
  'minItems',
  'maxItems',
  'default',
  'merge',
  'fromUser',
  'title',
  'description',
]);

/** Returns a schema for just the new items of a list, or undefined if the whole list has to be validated. */
const itemwiseSchema = memoized((schema: Field): ValueSchema | undefined =>
  Object.keys(schema).every((keyword) => ITEMWISE.has(keyword)) ? { type: 'array', items: schema.items } : undefined,
);

/** Returns why a value does not fit a field. The title is worked out only then, since every write is checked. */
export function fieldFault(
  { name, schema }: Pick<FieldPlan, 'name' | 'schema'>,
  value: Json,
  reader: Reader,
): string | undefined {
  return valueFault(schema, value, reader === 'person' ? () => quoted(titleOfField(name, schema)) : name, reader);
}

/** Validates an append. Where possible it checks only the new items, so that the cost does not grow with the list. */
function appendFault(at: Visit, field: FieldPlan, items: Json[], reader: Reader): string | undefined {
  const { name, schema } = field;
  const { maxItems } = schema;
  const parts = (): Json[][] => partsOf(at, name) as Json[][];
  const isTooLong = maxItems !== undefined && parts().reduce((sum, part) => sum + part.length, items.length) > maxItems;
  const itemwise = isTooLong ? undefined : itemwiseSchema(schema);
  return fieldFault({ name, schema: itemwise ?? schema }, itemwise ? items : [...parts().flat(), ...items], reader);
}

/** Returns why a value cannot be written to a field, or undefined if it can. */
export function writeFault(at: Visit, field: FieldPlan, value: Json, reader: Reader = 'person'): string | undefined {
  const { name, merge } = field;
  if (merge === 'append' && Array.isArray(value)) return appendFault(at, field, value, reader);
  const isSum = merge === 'sum' && typeof value === 'number';
  return fieldFault(field, isSum ? (readField(at, name) as number) + value : value, reader);
}

/** Appends items to the list called `name`, creating the list if need be. */
export function append(lists: JsonObject, name: string, items: Json[]): void {
  const list = lists[name] as Json[] | undefined;
  if (!list) lists[name] = items.slice();
  else for (const item of items) list.push(item);
}

/** Stores a field's value, and returns what the state now holds. For a secret, that is the mask. */
function store({ scope, secrets }: Visit, { name, secret }: FieldPlan, value: Json): Json {
  if (secret) secrets.values[SECRET.field(scope, name)] = value;
  const stored = secret ? MASK : value;
  scope.state[name] = stored;
  return stored;
}

export const noChanges = (): Changes => ({ changed: undefined, appended: undefined });

/** Writes one field, and notes it in `changes`. A value that breaks the field's schema fails the run. */
export function write(at: Visit, name: string, value: Json, changes: Changes, writer = at.node.id): void {
  const { scope, graph } = at;
  const field = known(graph.fields, name);
  const fault = writeFault(at, field, value);
  if (fault) fail(at, `A value cannot be saved: ${fault}.`);
  if (field.merge === 'append') {
    append(scope.state, name, value as Json[]);
    changes.appended ??= {};
    append(changes.appended, name, value as Json[]);
  } else {
    const isSum = field.merge === 'sum';
    const stored = store(at, field, isSum ? ((scope.state[name] ?? 0) as number) + (value as number) : value);
    changes.changed ??= {};
    changes.changed[name] = isSum ? (readField(at, name) ?? null) : stored;
  }
  noteWrite(at, name, writer);
}

function noteWrite(at: Visit, name: string, writer: string): void {
  const { scope, graph } = at;
  if (graph.watchedFields.has(name)) scope.history.writes[name] = { clock: nextClock(at), node: writer };
  if (scope.cover?.as === name) scope.cover = undefined;
}

/** Replaces a field's value, ignoring its `merge`. The value has been validated. */
export function replace(at: Visit, name: string, value: Json, changes: Changes, writer = at.node.id): void {
  const { scope } = at;
  const field = known(at.graph.fields, name);
  changes.changed ??= {};
  // The state and the event each get a copy, because a list in the state is later appended to in place.
  changes.changed[name] = copyJson(store(at, field, copyJson(value)));
  if (field.merge && isParallel(scope) && !scope.replaced?.includes(name))
    scope.replaced = [...(scope.replaced ?? []), name];
  noteWrite(at, name, writer);
}

/** Returns what must be summed or appended to `before` to give `whole`, or undefined if appending cannot give it. */
export function additionOf(whole: Json, before: Json): Json | undefined {
  if (!Array.isArray(whole) || !Array.isArray(before)) return (whole as number) - (before as number);
  const isAddedTo = canonicalJson(whole.slice(0, before.length)) === canonicalJson(before);
  return isAddedTo ? whole.slice(before.length) : undefined;
}

export function writeAll(at: Visit, values: JsonObject): Changes {
  const changes = noChanges();
  for (const name of Object.keys(values)) write(at, name, values[name] as Json, changes);
  return changes;
}

export function addToTranscript({ scope }: Visit, role: 'assistant' | 'user', text: string): void {
  append(scope.state, TRANSCRIPT, [{ role, text }]);
}

/** Adds the values that an input or an answer gives to `fromUser` fields to the transcript, in the order of `names`. */
export function transcribeUserFields(at: Visit, names: string[], values: JsonObject): void {
  for (const [index, name] of names.entries()) {
    const { schema, secret } = known(at.graph.fields, name);
    if (schema.fromUser && values[name] !== undefined && names.indexOf(name) === index)
      addToTranscript(at, 'user', secret ? MASK : textOf(values[name]));
  }
}

/** Sets the fields of a new run or subgraph visit from its input, or else from their defaults. */
export function initialiseState(at: Visit, input: JsonObject): void {
  for (const field of at.graph.fields.values()) {
    const value = field.name in input ? input[field.name] : field.schema.default;
    if (value !== undefined) store(at, field, copyJson(value));
  }
  transcribeUserFields(at, at.graph.graph.inputs, input);
}

/** A copy of the fields of a run or a subgraph visit, with secrets masked. */
export function publicState({ state }: Scope): JsonObject {
  const fields: JsonObject = {};
  for (const name of Object.keys(state)) if (name !== TRANSCRIPT) fields[name] = copyJson(state[name] as Json);
  return fields;
}

export const isSecretField =
  (graph: GraphPlan) =>
  (name: string): boolean =>
    graph.fields.get(name)?.secret ?? false;

/** Removes a finished scope, and its secret fields, from the run. */
export function discardScope({ snapshot, secrets }: Visit, scope: Scope): void {
  for (const name of Object.keys(scope.state))
    if (scope.state[name] === MASK) delete secrets.values[SECRET.field(scope, name)];
  // A branch's records of earlier calls live on in its parent.
  if (scope.kind === 'subgraph' && scope.history.earlier) {
    const calls = Object.values(scope.history.earlier).flatMap((byHash) => Object.values(byHash).flat());
    for (const { secret } of calls) if (secret) delete secrets.values[secret];
  }
  delete snapshot.scopes[scope.id];
}
