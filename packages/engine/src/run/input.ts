import { isJsonObject, type JsonObject } from '@interlock/shared';
import type { GraphPlan, Plan } from '../compile/plan.ts';
import { suggestion } from '../expressions/references.ts';
import { isBareJson, NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { valueFault } from '../values/validate.ts';

export function inputFaults({ graph, fields }: GraphPlan, input: JsonObject): string[] {
  const strangers = Object.keys(input).filter((name) => !graph.inputs.includes(name));
  return [
    ...strangers.map((name) => `"${name}" is not an input of this graph.${suggestion(name, graph.inputs)}`),
    ...graph.inputs.flatMap((name) => {
      const schema = fields.get(name)?.schema ?? {};
      const value = input[name];
      if (value === undefined) return schema.default === undefined ? [`The input "${name}" is missing.`] : [];
      const fault = valueFault(schema, value, name);
      return fault ? [`The input ${fault}.`] : [];
    }),
  ];
}

/** What is wrong with a run's input; empty where nothing is. */
export function checkInput({ root }: Plan, input: unknown): string[] {
  const copy = isBareJson(input) ? (input ?? {}) : plainCopy(input ?? {});
  if (copy === undefined) return [`The input ${NOT_PLAIN}.`];
  return isJsonObject(copy) ? inputFaults(root, copy) : ['The input must be an object of fields.'];
}
