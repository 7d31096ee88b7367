import { capitalised, type Field, type Json } from '@interlock/shared';
import { describeField } from '../naming/names.ts';
import { type CompilationUnit, describeUnknown, report } from '../plan/compile-context.ts';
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
  if (field.merge === 'append' && field.type !== 'array') return 'only a list can be appended to; make it a list';
  if (field.merge === 'sum' && field.type !== 'integer' && field.type !== 'number') {
    return 'only numbers can be summed; make it a number';
  }
  if (field.merge && field.default === undefined) return 'a field that is added to needs a default; give it one';
  if (field.merge && holdsSecret(field)) return 'a secret cannot be added to; let a write replace its value';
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
    if (fault)
      report(
        unit,
        'invalid-document',
        `${capitalised(fault)}.`,
        { field: name },
        { part: `the field ${describeField(graph, name)}` },
      );
  }
  graph.inputs.forEach((name, index) => {
    const place = { field: name, path: ['inputs', index] };
    if (unit.named.has(name))
      report(unit, 'duplicate-id', `The input ${describeField(graph, name)} is listed twice. Remove one.`, place);
    else if (!fields.has(name)) {
      const { detail, ...near } = describeUnknown('field', name, fields.keys(), 'Add it, or remove the input.');
      report(unit, 'unknown-reference', detail, { ...place, ...near }, { setting: 'inputs' });
    }
    unit.named.add(name);
  });
}
