import { readFileSync } from 'node:fs';
import { compile, runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { undoBy } from './arguments.ts';
import { removeDefinition } from './definitions.ts';
import { readCondition, writeCondition } from './expressions/conditions.ts';
import { termsOf, variablesOfRequirement } from './expressions/vocabulary.ts';
import { makeSubgraph } from './extract/make-subgraph.ts';
import { fixesFor } from './fixes.ts';
import { copyFragment } from './fragment.ts';
import { namespaceForRenaming } from './namespaces.ts';
import { pasteFragment } from './paste-fragment.ts';
import { renameQuota } from './quotas.ts';
import { renameEvent, renamePartOfEvent } from './rename-event.ts';
import { renameField } from './rename-field.ts';
import { renameArgumentOf, renameResultOf } from './rename-tool-members.ts';
import { findNode } from './subjects.ts';
import { usesOf } from './uses.ts';

const read = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../../../fixtures/graphs/time/${name}.json`, import.meta.url), 'utf8'));
const [daily, rail, hold] = ['daily-limit', 'rail-calls-back', 'hold-is-released'].map(read);
const blank = { interlock: 1 as const, name: 'Blank', nodes: [], edges: [] };
const paste = (into, from, ids: string[]) =>
  pasteFragment(into, copyFragment({ root: from, path: [] }, ids), { x: 0, y: 0 }).graph;

function extracted(root, ids: string[]) {
  const made = makeSubgraph({ root, path: [] }, ids, 'Inner');
  if ('problem' in made) throw new Error(made.problem);
  return made.root;
}

const schema = { type: 'object', properties: { id: { type: 'string' } } };
const desk = {
  ...blank,
  state: { earlier: { type: 'string' } },
  tools: {
    look: { effect: 'read', connection: 'shop', input: schema, output: schema },
    act: {
      effect: 'write',
      connection: 'shop',
      input: schema,
      requires: [{ tool: 'look', where: 'earlier.args.id == args.id && earlier.result.id != ""' }],
    },
  },
};

test.each([
  [renameArgumentOf('look'), 'id', 'earlier.args.ref == args.id && earlier.result.id != ""'],
  [renameArgumentOf('act'), 'id', 'earlier.args.id == args.ref && earlier.result.id != ""'],
  [renameResultOf('look'), 'id', 'earlier.args.id == args.id && earlier.result.ref != ""'],
  [renameField, 'earlier', 'earlier.args.id == args.id && earlier.result.id != ""'],
])('a rename changes only its own part of a requirement’s condition (%#)', (rename, from, where) => {
  expect(rename(desk, [], from, 'ref').tools.act.requires[0].where).toBe(where);
});

test('an event is followed into the subgraphs that see it, and not into one that has its own', () => {
  const waiting = { ...blank, nodes: [findNode(rail, 'rail')] };
  const root = {
    ...blank,
    events: rail.events,
    subgraphs: { sees: waiting, apart: { ...waiting, events: rail.events } },
  };
  expect(usesOf(root, { type: 'event', name: 'settlement' })).toEqual([{ type: 'subgraph', name: 'sees' }]);
  const { subgraphs } = renameEvent(
    renamePartOfEvent('settlement')(root, [], 'outcome', 'state'),
    [],
    'settlement',
    'done',
  );
  expect(subgraphs.sees.nodes[0]).toMatchObject({ event: 'done', save: { outcome: 'result.state' } });
  expect(subgraphs.apart).toEqual(root.subgraphs.apart);
});

test('quotas that share a count still share it after a rename', () => {
  const root = renameQuota({ ...daily, subgraphs: { inner: daily } }, ['inner'], 'daily', 'day');
  expect([root, root.subgraphs.inner].map(({ quotas }) => Object.keys(quotas))).toEqual([['day'], ['day']]);
});

test('a shared quota cannot take a name that would split its count, and can join another graph’s quota', () => {
  const week = { ...daily.quotas.daily, max: 9 };
  const isTaken = (quotas) =>
    namespaceForRenaming(
      { root: { ...daily, subgraphs: { inner: { ...daily, quotas } } }, path: [] },
      { type: 'quota', name: 'daily' },
    ).has('week');
  expect([isTaken({ ...daily.quotas, week }), isTaken({ week })]).toEqual([true, false]);
});

test('a deleted quota leaves no scenario using it', () => {
  expect(daily.scenarios.some(({ used }) => used)).toBe(true);
  expect(removeDefinition(daily, 'quota', 'daily').scenarios.some(({ used }) => used)).toBe(false);
});

test('a quota uses its tools and the fields that it reads, and a write uses its undo', () => {
  expect(usesOf(daily, { type: 'field', name: 'customer' })).toContainEqual({ type: 'quota', name: 'daily' });
  expect(usesOf(daily, { type: 'tool', name: 'pay' })).toContainEqual({ type: 'quota', name: 'daily' });
  expect(usesOf(hold, { type: 'tool', name: 'release' })).toContainEqual({ type: 'tool', name: 'hold' });
});

test('pasted nodes bring their quota, their undo and their event', () => {
  expect(paste(blank, daily, ['paying'])).toMatchObject({
    quotas: daily.quotas,
    state: { customer: daily.state.customer },
  });
  expect(Object.keys(paste(blank, hold, ['holding']).tools)).toContain('release');
  expect(paste(blank, rail, ['rail']).events).toEqual(rail.events);
});

test('a paste doubles no quota, and neither loosens one nor leaves a tool uncounted', () => {
  expect(paste(daily, daily, ['paying']).quotas).toEqual(daily.quotas);
  const other = { ...blank, quotas: { daily: { tools: ['send'], max: 5 } } };
  expect(paste(other, daily, ['paying']).quotas).toEqual({ ...other.quotas, daily_2: daily.quotas.daily });
  expect(Object.keys(paste(paste(other, daily, ['paying']), daily, ['paying']).quotas)).toEqual(['daily', 'daily_2']);
});

test('a new subgraph takes the quota of its tool, and sees the event where it was', () => {
  const nodes = daily.nodes.map((node) =>
    node.id === 'over' ? { id: 'over', kind: 'end', outcome: 'refused' } : node,
  );
  const limited = extracted({ ...daily, nodes }, ['paying']);
  expect([limited.quotas, limited.subgraphs.inner.quotas]).toEqual([undefined, daily.quotas]);
  const waiting = extracted(rail, ['rail']);
  const { plan } = compile(waiting);
  expect(waiting.scenarios.flatMap((scenario) => runScenario(plan, scenario).failures)).toEqual([]);
});

test('no subgraph is made that would undo a write which the run went on with', () => {
  const root = {
    ...blank,
    tools: { hold: { ...hold.tools.hold, input: {} }, release: hold.tools.release },
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'hold', kind: 'tool', tool: 'hold' },
      { id: 'ask', kind: 'interrupt', question: 'Keep it?' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
      { id: 'anyway', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [
      { from: 'start', port: 'next', to: 'hold' },
      { from: 'hold', port: 'ok', to: 'ask' },
      { from: 'ask', port: 'approved', to: 'done' },
      { from: 'ask', port: 'rejected', to: 'anyway' },
    ],
  };
  expect(() => extracted(root, ['hold', 'ask'])).toThrow('would undo “Hold” before the run goes on to “Anyway”');
});

test.each([
  ['Declare the event', { ...rail, events: {}, scenarios: [] }],
  ['Remove it from the quota', { ...daily, quotas: { daily: { ...daily.quotas.daily, tools: ['pay', 'withdrawn'] } } }],
  [
    'Remove the setting',
    { ...hold, tools: { ...hold.tools, pay: { ...hold.tools.pay, undo: { tool: 'release', args: { id: 'key' } } } } },
  ],
])('the quick fix “%s” removes its error', (label, graph) => {
  const problem = compile(graph).diagnostics.find((one) => fixesFor(graph, one).some((fix) => fix.label === label));
  const mended = fixesFor(graph, problem)
    .find((fix) => fix.label === label)
    .apply(graph);
  expect(compile(mended).diagnostics).not.toContainEqual(problem);
});

test('an undo’s arguments are filled from the write’s own, and else from its result', () => {
  expect(undoBy(hold, 'hold', 'release')).toEqual({ tool: 'release', args: { id: 'result.id' } });
  expect(undoBy(desk, 'look', 'act')).toEqual({ tool: 'act', args: { id: 'args.id' } });
});

test.each([
  ["passed('code.approved') && since('code.approved') <= duration('5m')", read('fresh-code'), {}],
  ["approvers('pay') >= 2", read('quorum'), {}],
  ["earlier.result.id == 'a' && earlier.args.id == args.id", desk, variablesOfRequirement(desk, 'act', 'look')],
])('%s can be edited as a sentence', (source, graph, given) => {
  expect(writeCondition(readCondition(source, termsOf(graph, given)))).toBe(source);
});
