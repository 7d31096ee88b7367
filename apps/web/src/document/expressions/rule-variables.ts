import { finalStatusSchema, type GraphDocument, type Rule, type ValueSchema } from '@interlock/shared';
import { own } from '../path.ts';
import { listOf } from '../records.ts';
import type { ExtraVariables } from './vocabulary.ts';

/**
 * Lists the extra variables that a rule can read. For a rule at several tools, `args` has only the arguments they
 * share.
 */
export function variablesOfRule({ at }: Rule, graph: GraphDocument): ExtraVariables {
  if (at.end) return { status: { type: 'string', enum: finalStatusSchema.exclude(['blocked', 'cancelled']).options } };
  const [first, ...others] = listOf(at.tool).map((name) => own(graph.tools, name)?.input?.properties ?? {});
  if (!first) return {};
  const shared = Object.entries<ValueSchema>(first).filter(([name]) => others.every((other) => own(other, name)));
  return { args: { type: 'object', properties: Object.fromEntries(shared) } };
}
