import { capitalised, isJsonObject, type JsonObject } from '@interlock/shared';
import { choose, hint } from '../expressions/references.ts';
import { EXPANSION_LIMITS, WORK_LIMITS } from '../limits.ts';
import { describeField } from '../naming/names.ts';
import type { GraphPlan, Plan } from '../plan/plan.ts';
import { withInt64AsText } from '../values/int64.ts';
import { NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { type Reader, valueFault } from '../values/validate.ts';
import { metered } from '../values/work.ts';

export function inputFaults(
  { graph, fields, input: schemaOfAll }: GraphPlan,
  input: JsonObject,
  reader: Reader,
): string[] {
  const named = (name: string): string => (reader === 'person' ? describeField(graph, name) : `"${name}"`);
  const faults: string[] = [];
  for (const name of Object.keys(input)) {
    if (!Object.hasOwn(schemaOfAll.properties ?? {}, name))
      faults.push(
        `${named(name)} is not an input of this graph. ${hint(name, graph.inputs, choose(graph.inputs.map(named), 'It takes none.'))}`,
      );
    if (faults.length === EXPANSION_LIMITS.errors) return faults;
  }
  for (const name of graph.inputs) {
    const schema = fields.get(name)?.schema ?? {};
    const value = input[name];
    const fault =
      value === undefined
        ? undefined
        : valueFault(schema, value, `the input ${reader === 'person' ? named(name) : name}`, reader);
    if (fault) faults.push(`${capitalised(fault)}.`);
    else if (value === undefined && schema.default === undefined) faults.push(`The input ${named(name)} is missing.`);
  }
  return faults;
}

/** Validates a run's input. Returns the run's own copy of it, or its faults. */
export function readInput(
  { root }: Plan,
  given: unknown,
  reader: Reader = 'program',
): { input: JsonObject } | { faults: string[] } {
  const input = withInt64AsText(root.input, plainCopy(given ?? {}));
  if (input === undefined) return { faults: [`The input ${NOT_PLAIN}.`] };
  if (!isJsonObject(input)) return { faults: ['The input must be an object of fields.'] };
  const faults = inputFaults(root, input, reader);
  return faults.length > 0 ? { faults } : { input };
}

/** Lists the faults of a run's input. The list is empty if the input is valid. */
export function checkInput(plan: Plan, given: unknown, reader: Reader = 'program'): string[] {
  const read = metered(WORK_LIMITS.step, () => readInput(plan, given, reader));
  return 'faults' in read ? read.faults : [];
}
