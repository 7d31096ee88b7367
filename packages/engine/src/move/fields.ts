import { readersOf, SureFields } from '../compile/checks/unset.ts';
import { describeField } from '../naming/names.ts';
import { type FieldPlan, known } from '../plan/plan.ts';
import { isParallel, type Visit } from '../run/state/context.ts';
import { fieldFault, noChanges, readField, replace, TRANSCRIPT } from '../run/state/fields.ts';
import { SECRET } from '../run/state/secrets.ts';
import { canonicalJson } from '../values/hash.ts';
import { closureOf, type MoveContext, type Place } from './context.ts';

/** Lists the currencies in a schema, each with where it is. The same number is another amount in another currency. */
function currenciesIn(schema: unknown, path = ''): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([key, part]) =>
    key === 'currency' && typeof part === 'string' ? `${path} ${part}` : currenciesIn(part, `${path}/${key}`),
  );
}

function whyUnfit({ before, after }: Place, was: FieldPlan, field: FieldPlan): string | undefined {
  if (was.secret !== field.secret) return field.secret ? 'is now a secret' : 'is no longer a secret';
  if (was.merge !== field.merge) return 'is now written in another way';
  if (canonicalJson(was.schema) === canonicalJson(field.schema)) return undefined;
  if (String(currenciesIn(was.schema).sort()) !== String(currenciesIn(field.schema).sort()))
    return 'has another currency';
  const fault = fieldFault(field, readField(before, field.name) ?? null, 'person');
  // A fault may quote the value.
  return fault && `no longer takes the run’s value${field.secret || after.snapshot.hasMasked ? '' : `: ${fault}`}`;
}

/** Checks a scope's values against the new fields, drops those that are gone, and gives new ones their defaults. */
export function moveFields({ obstacles }: MoveContext, place: Place): void {
  const { before, after } = place;
  const { scope, graph, secrets } = after;
  for (const name of Object.keys(scope.state)) {
    if (name === TRANSCRIPT) continue;
    const field = graph.fields.get(name);
    const why = field && whyUnfit(place, known(before.graph.fields, name), field);
    if (why) obstacles.add(`The field ${describeField(graph.graph, name)} ${why}.`);
    if (field) continue;
    delete scope.state[name];
    delete secrets.values[SECRET.field(scope, name)];
  }
  if (isParallel(scope)) return;
  for (const { name, schema } of graph.fields.values())
    if (scope.state[name] === undefined && schema.default !== undefined)
      replace(after, name, schema.default, noChanges());
}

/** Whether something may read a field from here on, before the run has written it. */
function mayRead({ graph, node: from }: Visit, name: string): boolean {
  const ahead = closureOf([from.id], (id) => {
    const { next, uses } = known(graph.nodes, id);
    return [...next].flatMap(([port, to]) => (uses.sureWrites.get(port)?.includes(name) ? [] : to));
  });
  return [...ahead].some((id) => readersOf(graph, known(graph.nodes, id)).includes(name));
}

/** Checks that the run has each field which the compiler took for set at this node, and which may yet be read. */
export function checkNeededFields({ obstacles }: MoveContext, { after }: Place): void {
  const { graph, node } = after;
  const unset = [...graph.fields.keys()].filter((name) => readField(after, name) === undefined);
  if (unset.length === 0) return;
  const order = [...graph.nodes.values()].sort((one, other) => one.flowIndex - other.flowIndex);
  const sure = new SureFields({ plan: graph }, order);
  for (const name of unset) {
    if (sure.lacks(sure.entering(node), name) || !mayRead(after, name)) continue;
    obstacles.add(`The new version needs the field ${describeField(graph.graph, name)}, which this run has not set.`);
  }
}
