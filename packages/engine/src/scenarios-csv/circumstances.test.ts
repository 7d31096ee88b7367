import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportScenariosCsv } from './export.ts';
import { importScenariosCsv } from './import.ts';

const read = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../../../fixtures/graphs/time/${name}.json`, import.meta.url), 'utf8'));

const graph = {
  ...read('hold-is-released'),
  events: read('rail-calls-back').events,
  quotas: read('daily-limit').quotas,
};
graph.nodes = [...graph.nodes, ...read('rail-calls-back').nodes.filter(({ kind }) => kind === 'receive')];

test('a scenario’s time, cancel, quotas, outages, people, events and undos go through a file unchanged', () => {
  const scenario = {
    name: 'All of them',
    input: {},
    startAt: '2026-03-01T09:30:00+05:30',
    cancelAfterMs: 0,
    used: { daily: 12.5 },
    replies: {
      'holding.undo': [{ port: 'error' }, { port: 'ok' }],
      rail: [{ port: 'ok', value: { outcome: 'settled' } }],
      holding: [{ port: 'ok', downMs: 5, by: 'ann@example.com' }],
    },
    expect: {},
  };
  const csv = exportScenariosCsv({ ...graph, scenarios: [scenario] });
  expect(csv).toContain(
    'name,startAt,cancelAfterMs,used.daily,replies.holding.undo,replies.rail,replies.rail.outcome,replies.holding',
  );
  expect(importScenariosCsv(csv, graph)).toEqual({ scenarios: [scenario], problems: [], leftOut: [] });
});

test('what is used of a quota that the graph has lost is kept', () => {
  const scenarios = [{ name: 'Old', input: {}, used: { gone: 1 }, replies: {}, expect: {} }];
  expect(importScenariosCsv(exportScenariosCsv({ ...graph, scenarios }), graph).scenarios).toEqual(scenarios);
});

test('a misspelt column is refused, and one of remarks is left out', () => {
  expect(importScenariosCsv('name,used.dayly\nA,1', graph).problems.join()).toContain('used.daily');
  expect(importScenariosCsv('name,cancelAfter\nA,1', graph).problems.join()).toContain('cancelAfterMs');
  expect(importScenariosCsv('name,User\nA,Ann', graph).leftOut).toEqual(['User']);
});
