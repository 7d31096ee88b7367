import { readFileSync } from 'node:fs';
import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { blankTrace, record } from './trace.ts';

const file = new URL('../../../../../fixtures/graphs/time/hold-is-released.json', import.meta.url);
const { plan } = compile(JSON.parse(readFileSync(file, 'utf8')));

function lastSteps(name) {
  const scenario = plan.graph.scenarios.find((one) => one.name === name);
  const { steps } = simulate(plan, scenario).events.reduce(record, blankTrace());
  return steps.slice(-2).map(({ visit }) => (visit.isUndo ? `undo ${visit.node}` : visit.node));
}

test.each([
  ['Rejected', ['confirm', 'undo holding']],
  ['The release fails', ['confirm', 'undo holding']],
  ['The hold has no id', ['holding', 'undo holding']],
  ['Released by the graph, once', ['freeing', 'declined']],
])('an undo is one step of its own, unless the graph made it: %s', (name, steps) => {
  expect(lastSteps(name)).toEqual(steps);
});
