import { capitalised, quoted, spaced } from '@interlock/shared';
import { type CompilationUnit, report } from '../plan/compile-context.ts';
import { spendOnSchema } from '../plan/schema-cost.ts';
import { schemaFault, valueFault } from '../values/validate.ts';

/** Checks the events that a graph declares. They hide those of the same name in the graphs around it. */
export function compileEvents(unit: CompilationUnit): void {
  for (const [event, definition] of Object.entries(unit.plan.graph.events)) {
    const { schema, example } = definition;
    unit.plan.events.set(event, definition);
    spendOnSchema(schema, 'check');
    const badSchema = schemaFault(schema);
    const fault = badSchema ?? (example === undefined ? undefined : valueFault(schema, example, 'its example'));
    if (!fault) continue;
    const place = { event, path: [badSchema ? 'schema' : 'example'] };
    report(unit, 'invalid-document', `${capitalised(fault)}.`, place, { part: `the event ${quoted(spaced(event))}` });
  }
}
