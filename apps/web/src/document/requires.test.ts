import { expect, test } from 'vitest';
import { graphWith, toolWith } from '../common/topology/testing.ts';
import { addRequirement, chainBetween, removeRequirement, setSame } from './requires.ts';

const { root } = graphWith({
  find: toolWith(['order']),
  check: toolWith(['order', 'amount']),
  refund: toolWith(['amount', 'order', 'note']),
  list: toolWith(),
});

test('a new requirement compares every argument that both tools have', () => {
  const graph = addRequirement(addRequirement(root, 'check', 'refund'), 'list', 'refund');
  expect(graph.tools?.refund?.requires).toEqual([{ tool: 'check', same: ['amount', 'order'] }, { tool: 'list' }]);
});

test('removing the only requirement leaves the tool as it was', () => {
  expect(removeRequirement(addRequirement(root, 'find', 'check'), { tool: 'check', index: 0 })).toEqual(root);
});

test('of two requirements on one tool, only the one that is named changes', () => {
  const twice = addRequirement(addRequirement(root, 'check', 'refund'), 'check', 'refund');
  expect(setSame(twice, { tool: 'refund', index: 1 }, ['order']).tools?.refund?.requires).toEqual([
    { tool: 'check', same: ['amount', 'order'] },
    { tool: 'check', same: ['order'] },
  ]);
});

test('a chain is found in its own direction only, and a cycle does not trap the search', () => {
  const graph = addRequirement(addRequirement(root, 'find', 'check'), 'check', 'refund');
  expect(chainBetween(graph, 'find', 'refund')).toEqual(['find', 'check', 'refund']);
  expect(chainBetween(graph, 'refund', 'find')).toBeUndefined();
  expect(chainBetween(addRequirement(graph, 'refund', 'find'), 'list', 'find')).toBeUndefined();
});
