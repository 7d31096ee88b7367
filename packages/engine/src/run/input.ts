import { isJsonObject, type JsonObject } from '@interlock/shared';
import type { GraphPlan, Plan } from '../compile/plan.ts';
import { suggestion } from '../expressions/references.ts';
import { NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { valueFault } from '../values/validate.ts';

export function inputFaults({ graph, fields }: GraphPlan, input: JsonObject): string[] {
  const faults: string[] = [];
  for (const name of Object.keys(input)) {
    if (!graph.inputs.includes(name))
      faults.push(`"${name}" is not an input of this graph.${suggestion(name, graph.inputs)}`);
  }
  for (const name of graph.inputs) {
    const schema = fields.get(name)?.schema ?? {};
    const value = input[name];
    const fault = value === undefined ? undefined : valueFault(schema, value, name);
    if (fault) faults.push(`The input ${fault}.`);
    else if (value === undefined && schema.default === undefined) faults.push(`The input "${name}" is missing.`);
  }
  return faults;
}

/** What is wrong with a run's input; empty where nothing is. */
export function checkInput({ root }: Plan, input: unknown): string[] {
  const copy = plainCopy(input ?? {});
  if (copy === undefined) return [`The input ${NOT_PLAIN}.`];
  return isJsonObject(copy) ? inputFaults(root, copy) : ['The input must be an object of fields.'];
}
