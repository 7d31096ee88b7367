import type { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { argumentsSchema, assignmentsSchema, nameSchema } from '../schemas/names.ts';
import type { ToolDocument } from '../schemas/tool.ts';
import { identity, optional, type Port, required, settlesSchema } from './common.ts';

export const toolNodeSchema = closed({
  ...identity('tool'),
  tool: nameSchema,
  args: argumentsSchema,
  save: assignmentsSchema,
  settles: settlesSchema,
});

/** While its tool is missing a node has the ports of both effects, so that its edges stay in place. */
export function toolPorts(node: z.input<typeof toolNodeSchema>, tools: Record<string, ToolDocument>): Port[] {
  const effect = tools[node.tool]?.effect;
  return [
    required('ok'),
    ...(effect === undefined || effect === 'read' ? [optional('empty', 'no_result')] : []),
    optional('refused', 'refused'),
    optional('error', 'failed'),
    ...(effect === 'read' ? [] : [optional('unknown', 'unknown')]),
  ];
}
