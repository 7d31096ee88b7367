import { expect, test } from 'vitest';
import { renameField } from './rename-field.ts';
import { renameSubgraph } from './rename-subgraph.ts';
import { renameTool } from './rename-tool.ts';

const graphWith = ({ field = 'answer', read = 'notes', tool = 'search', child = 'helper' }) => ({
  interlock: 1,
  name: 'Test',
  nodes: [
    {
      id: 'clerk',
      kind: 'specialist',
      instructions: '',
      reads: [read],
      writes: [field],
      tools: [tool, { graph: child }],
      checks: { required: [field], quotes: [field], context: [read, tool, child], claims: [{ tool }, { tool: child }] },
    },
  ],
  edges: [],
  subgraphs: { [child]: { interlock: 1, name: 'Child', nodes: [], edges: [] } },
});

test.each([
  [renameField, 'answer', { field: 'other' }],
  [renameField, 'notes', { read: 'other' }],
  [renameField, 'search', {}],
  [renameTool, 'search', { tool: 'other' }],
  [renameTool, 'helper', {}],
  [renameSubgraph, 'helper', { child: 'other' }],
])("a rename reaches a specialist's checks, and spares a namesake (%#)", (rename, from, changed) => {
  expect(rename(graphWith({}), [], from, 'other').nodes).toEqual(graphWith(changed).nodes);
});
