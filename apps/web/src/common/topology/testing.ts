import type { GraphDocument, ToolDocument } from '@interlock/shared';
import type { Specialist } from '../../document/specialists.ts';

export function toolWith(args: string[] = [], more: Partial<ToolDocument> = {}): ToolDocument {
  const properties = Object.fromEntries(args.map((name) => [name, { type: 'string' as const }]));
  return { effect: 'read', connection: 'shop', input: { type: 'object', properties }, ...more };
}

/** A graph of one specialist, which by default has all of the tools. */
export function graphWith(
  tools: Record<string, ToolDocument>,
  more: Partial<Specialist> = {},
): { root: GraphDocument; specialist: Specialist } {
  const specialist: Specialist = {
    id: 'agent',
    kind: 'specialist',
    instructions: 'Help.',
    tools: Object.keys(tools),
    ...more,
  };
  const root: GraphDocument = {
    interlock: 1,
    name: 'Shop',
    tools,
    nodes: [{ id: 'start', kind: 'start' }, specialist, { id: 'done', kind: 'end', outcome: 'succeeded' }],
    edges: [
      { from: 'start', port: 'next', to: 'agent' },
      { from: 'agent', port: 'succeeded', to: 'done' },
    ],
  };
  return { root, specialist };
}
