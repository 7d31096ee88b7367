import { FORMAT_VERSION, type GraphDocument } from '@interlock/shared';

export const BLANK_GRAPH: GraphDocument = {
  interlock: FORMAT_VERSION,
  name: 'Untitled graph',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'done' }],
};
