import type { Field, Json } from '@interlock/shared';
import { suggestion } from '../expressions/references.ts';
import { type CompilationUnit, report } from '../plan/compile-context.ts';
import { spendOnSchema } from '../plan/schema-cost.ts';
import { mayBeRounded } from '../values/large-numbers.ts';
import { holdsSecret } from '../values/schemas.ts';
import { schemaFault, valueFault } from '../values/validate.ts';

/** Whether a value holds a number so large that `JSON.parse` may already have changed its last digits. */
function holdsRoundedNumber(value: Json | undefined): boolean {
  if (typeof value === 'number') return mayBeRounded(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsRoundedNumber);
}

function fieldFault(field: Field): string | undefined {
  // A field of type `number` is never an id, so rounding does no harm. Its default may well be 1e18, for "no limit".
  if (field.type !== 'number' && holdsRoundedNumber(field.default)) {
    return 'its default has a number beyond ±9,007,199,254,740,991, which may have been rounded; write its digits as text';
  }
  if (field.merge === 'append' && field.type !== 'array')
    return 'only a list can be appended to; make its type "array"';
  if (field.merge === 'sum' && field.type !== 'integer' && field.type !== 'number') {
    return 'only numbers can be summed; make its type "integer" or "number"';
  }
  if (field.merge && field.default === undefined) return 'a field with "merge" needs a default; give it one';
  if (field.merge && holdsSecret(field)) return 'a secret cannot be merged; remove "merge"';
  return (
    schemaFault(field) ?? (field.default === undefined ? undefined : valueFault(field, field.default, 'its default'))
  );
}

export function compileFields(unit: CompilationUnit): void {
  const { graph, fields } = unit.plan;
  for (const [name, schema] of Object.entries(graph.state)) {
    fields.set(name, { name, schema, merge: schema.merge, secret: holdsSecret(schema) });
    spendOnSchema(schema, 'check');
    const fault = fieldFault(schema);
    if (fault) report(unit, 'invalid-document', `Field "${name}": ${fault}.`, { field: name });
  }
  graph.inputs.forEach((name, index) => {
    const place = { field: name, path: ['inputs', index] };
    if (unit.named.has(name)) report(unit, 'duplicate-id', `The input "${name}" is listed twice. Remove one.`, place);
    else if (!fields.has(name)) {
      const hint = suggestion(name, fields.keys()) || ' Add it to the state.';
      report(unit, 'unknown-reference', `The input "${name}" is not a field.${hint}`, place);
    }
    unit.named.add(name);
  });
}
