import { readFileSync } from 'node:fs';
import { compile } from '@interlock/engine';
import { expect, test } from 'vitest';
import { ruleRows } from './rules.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../../fixtures/graphs/${name}.json`, import.meta.url), 'utf8'));

test('a rule of a subgraph that two nodes run shows the worse of its verdicts', () => {
  const inner = {
    interlock: 1,
    name: 'Inner',
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
    rules: [{ id: 'fine', at: { end: true }, require: 'true' }],
  };
  const root = {
    ...inner,
    nodes: [...inner.nodes, ...['a', 'b'].map((id) => ({ id, kind: 'subgraph', graph: 'inner' }))],
    edges: [
      { from: 'start', port: 'next', to: 'a' },
      { from: 'a', port: 'succeeded', to: 'b' },
      { from: 'b', port: 'succeeded', to: 'done' },
    ],
    subgraphs: { inner },
  };
  const rules = [
    { id: 'fine', verdict: 'proved' },
    { id: 'a/fine', verdict: 'broken' },
    { id: 'b/fine', verdict: 'proved' },
  ];
  expect(ruleRows(root, compile(root).plan, { rules, diagnostics: [] })).toMatchObject([
    { key: 'fine', nodes: ['done'], outcome: { verdict: 'proved' } },
    { key: 'inner/fine', path: ['inner'], outcome: { id: 'a/fine', verdict: 'broken' } },
  ]);
});

test('built-in rules are listed in words, at the nodes that call their tool', () => {
  const builtIn = ruleRows(fixture('transfer')).filter(({ tool }) => tool);
  expect(builtIn).toMatchObject([
    {
      words: '“Verify otp” comes only after a successful “Send otp” with the same beneficiary.',
      nodes: ['check_code'],
    },
    {
      id: 'approval:execute_transfer',
      words: expect.stringMatching(/, unless .* is less than 50,000/),
      nodes: ['execute'],
    },
  ]);
});
