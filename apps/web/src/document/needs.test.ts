import { expect, test } from 'vitest';
import { needsOf } from './needs.ts';

const files = import.meta.glob('../../../../templates/*.json', { eager: true, import: 'default' });
const template = (name) => files[`../../../../templates/${name}.json`];

test.each([
  ['booking', [], [], true],
  ['transfer', [], ['default'], true],
  ['support-desk', [], ['default'], true],
  ['transfer-agent', [], ['default'], false],
  ['research', [], ['default'], false],
  ['mcp-files', ['files'], ['default'], false],
])('what %s needs', (name, connections, models, canDoWithoutModels) => {
  expect(needsOf(template(name))).toEqual({ connections, models, canDoWithoutModels });
});

test.each([
  ['transfer-agent', false],
  ['support-desk', true],
])('a graph around %s needs what that does', (name, canDoWithoutModels) => {
  const nodes = [
    { id: 'start', kind: 'start' },
    { id: 'inner', kind: 'subgraph', graph: 'child' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ];
  const edges = [
    { from: 'start', port: 'next', to: 'inner' },
    { from: 'inner', port: 'succeeded', to: 'done' },
  ];
  const around = { nodes, edges, subgraphs: { child: template(name) } };
  expect(needsOf(around)).toEqual({ connections: [], models: ['default'], canDoWithoutModels });
  expect(needsOf({ ...around, subgraphs: { child: { nodes, edges } } }).canDoWithoutModels).toBe(false);
});
