import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, sketch, toolOf } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const input = objectOf({ n: { type: 'integer' } });
const toolsOn = (connection) => ({
  hold: toolOf('write', { connection, input, undo: { tool: 'free', args: { n: 'args.n' } } }),
  free: toolOf('write', { connection, input, idempotent: true, output: objectOf({ id: { type: 'string' } }) }),
  use: toolOf('read', { connection, input, requires: [{ tool: 'hold', same: ['n'] }] }),
});
const call = (id, tool, n = '1') => ({ id, kind: 'tool', tool, args: { n } });
const no = { id: 'no', kind: 'end', outcome: 'refused' };

/** Proves a graph, checks that the rule's counterexample replays if it has one, and returns its verdict. */
function verdictOf(document, rule) {
  const plan = planOf(document);
  const { verdict, counterexample } = prove(plan, resources).rules.find(({ id }) => id === rule);
  if (counterexample) expect(runScenario(plan, counterexample).failures).toEqual([]);
  return verdict;
}

test.each([
  ['broken', 'is undone', 'h.ok>f f.ok>u'],
  ['proved', 'could not be undone', 'h.ok>f f.ok>no f.refused>u'],
  ['proved', 'is made again', 'h.ok>f f.ok>again again.ok>u'],
  ['proved', 'is another than the one undone', 'h.ok>other other.ok>u'],
  ['proved', 'is made anew in each round', 'h.ok>u u.empty>f f.ok>rounds rounds.again>h rounds.exhausted>no'],
  ['broken', 'is undone in an earlier round', 'h.ok>u u.empty>f f.ok>rounds rounds.again>u rounds.exhausted>no'],
])('a requirement is %s if its write %s', (verdict, _name, edges) => {
  const nodes = [
    call('h', 'hold'),
    call('f', 'free'),
    call('again', 'hold'),
    call('other', 'free', '2'),
    call('u', 'use'),
    { id: 'rounds', kind: 'loop', max: 50 },
    no,
  ];
  const used = nodes.filter(({ id }) => id === 'h' || edges.includes(`>${id}`));
  const document = sketch({}, used, `start.next>h ${edges} u.ok>done`, { tools: toolsOn('bank') });
  expect(verdictOf(document, 'requires:use')).toBe(verdict);
});

/** The subgraph `inner` has no way to `unknown` of its own. */
const around = (inner, require) =>
  sketch({}, [{ id: 's', kind: 'subgraph', graph: 'inner' }], 'start.next>s s.succeeded>done s.unknown>done s.*>done', {
    subgraphs: { inner },
    rules: [{ id: 'rule', at: { end: true }, require }],
  });
const holding = (edges) => sketch({}, [call('h', 'hold'), no], `start.next>h ${edges}`, { tools: toolsOn('bank') });

test('a subgraph leaves by unknown if its undo fails, and only if it has something to undo', () => {
  const rule = "!visited('s.unknown')";
  expect(verdictOf(around(holding('h.ok>no h.unknown>done'), rule), 'rule')).toBe('broken');
  expect(verdictOf(around(holding('h.ok>done h.unknown>done h.refused>no'), rule), 'rule')).toBe('proved');
});

test('a subgraph undoes what a subgraph inside it has handed over', () => {
  const middle = sketch({}, [{ id: 'm', kind: 'subgraph', graph: 'deep' }, no], 'start.next>m m.succeeded>no', {
    subgraphs: { deep: holding('h.ok>done h.unknown>done h.refused>no') },
  });
  expect(verdictOf(around(middle, "!visited('s.unknown')"), 'rule')).toBe('broken');
});

test('time passes during an undo', () => {
  const early = "now() < timestamp('2026-01-02T00:00:00Z')";
  const router = { id: 'r', kind: 'router', cases: [{ port: 'early', when: early }] };
  const inner = sketch(
    {},
    [call('h', 'hold'), router, no],
    'start.next>h h.ok>r h.*>done r.early>no r.otherwise>done',
    { tools: toolsOn('bank') },
  );
  expect(verdictOf(around(inner, `!visited('s.refused') || ${early}`), 'rule')).toBe('broken');
});
