import { readFileSync } from 'node:fs';
import type { Field, GraphDocument, NodeDocument, ToolDocument } from '@interlock/shared';

/** Reads a JSON file by its path from the root of the repository. */
export function readJson<Content = GraphDocument>(path: string): Content {
  return JSON.parse(readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8'));
}

export const objectOf = (properties: Record<string, Field>): Field => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const toolOf = (effect: ToolDocument['effect'], more: Partial<ToolDocument> = {}): ToolDocument => ({
  effect,
  connection: 'bank',
  concurrencySafe: true,
  ...more,
});

/**
 * Builds a graph from `nodes` plus `start` and `done`, with edges written as `node.port>node`. A field without a
 * default is an input, unless `more` says otherwise.
 */
export function sketch(
  state: Record<string, Field>,
  nodes: NodeDocument[],
  edges: string,
  more: Partial<GraphDocument> = {},
): GraphDocument {
  return {
    interlock: 1,
    name: 'Sketch',
    state,
    inputs: Object.keys(state).filter((name) => state[name]?.default === undefined),
    nodes: [{ id: 'start', kind: 'start' }, ...nodes, { id: 'done', kind: 'end', outcome: 'succeeded' }],
    edges: edges.split(/\s+/).map((edge) => {
      const [from = '', port = '', to = ''] = edge.split(/[.>]/);
      return { from, port, to };
    }),
    ...more,
  };
}
