import { type GraphDocument, referencesOf, type ValueSchema } from '@interlock/shared';
import { nameProblem } from './definitions.ts';
import { selector } from './expressions/rewrite.ts';
import { freeName } from './free-name.ts';
import type { Namespace } from './namespaces.ts';
import { own } from './path.ts';

/** A part of a call's result that can be saved into a field. */
export interface ResultPart {
  /** The names that lead to the part. The list is empty for the whole result. */
  path: string[];
  /** The expression that reads it. */
  source: string;
  schema: ValueSchema;
}

/** Lists the parts of a result, outermost first. A result that is not a record is its own only part. */
export function partsOfResult(result: ValueSchema): ResultPart[] {
  const parts: ResultPart[] = [{ path: [], source: 'result', schema: result }];
  for (const { path, source, schema } of parts) {
    for (const [name, part] of Object.entries(schema.properties ?? {}))
      parts.push({ path: [...path, name], source: `${source}${selector(name)}`, schema: part });
  }
  return result.type === undefined || result.type === 'object' ? parts.slice(1) : parts;
}

/** Whether a field only waits for such a value. Saving into any other could overwrite, say, the amount asked for. */
function awaits(graph: GraphDocument, name: string, { type }: ValueSchema): boolean {
  const field = own(graph.state, name);
  if (!field || graph.inputs?.includes(name) || field.default !== undefined) return false;
  const fits = field.type === undefined || type === undefined || String(field.type) === String(type);
  return fits && !graph.nodes.some((node) => referencesOf(node, 'field', 'write').includes(name));
}

/**
 * Names the field that a part is saved into: the part's own name if possible, and otherwise that name after the names
 * around it, such as `get_order_status`.
 */
export function fieldFor(graph: GraphDocument, taken: Namespace, callee: string, { path, schema }: ResultPart): string {
  const words = [callee, ...path].map((name) => name.replace(/\W+/g, '_').replace(/^_+|_+$/g, ''));
  const names = words.map((_, index) => words.slice(-1 - index).join('_'));
  const found = names.find((name) => awaits(graph, name, schema) || !nameProblem('field', name, taken));
  const longest = words.join('_');
  return found ?? freeName(nameProblem('field', longest, []) ? `result_${longest}` : longest, taken);
}
