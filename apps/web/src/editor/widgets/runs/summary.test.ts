import { readFileSync } from 'node:fs';
import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { blankTrace, eventsIn, record } from '../../session/trace.ts';
import { summarise } from './summary.ts';

/** Lists the timeline's lines for all the scenarios of a graph. */
function linesOf(name) {
  const file = new URL(`../../../../../../fixtures/graphs/effects/${name}.json`, import.meta.url);
  const { plan } = compile(JSON.parse(readFileSync(file, 'utf8')));
  return plan.graph.scenarios.flatMap((scenario) => {
    const trace = simulate(plan, scenario).events.reduce(record, blankTrace());
    return trace.steps.map((step) => summarise(eventsIn(trace, step), plan.graph));
  });
}

test.each([
  ['retry-idempotent', /^Repeat of “[\w ]+” · Sent again with the same key/],
  ['retry-not-idempotent', /^Repeat of “[\w ]+” · Not sent ·/],
  ['retry-subgraph', /^Repeat of “[\w ]+” · Not sent again: it was done already/],
  ['a-person-settles', /Confirms the call of “[\w ]+” that was in doubt/],
])('the timeline of %s marks what became of a call', (name, line) => {
  expect(linesOf(name)).toContainEqual(expect.stringMatching(line));
});

test('a router’s step says what was so, whichever way its condition is written', () => {
  const document = JSON.parse(
    readFileSync(new URL('../../../../../../fixtures/graphs/transfer.json', import.meta.url)),
  );
  const { plan } = compile(document);
  const exits = plan.graph.scenarios.flatMap((scenario) => simulate(plan, scenario).events);
  const lines = exits.filter(({ type }) => type === 'node.left').map((exit) => summarise([exit], document));
  expect(new Set(lines.filter((line) => line.startsWith('payee known is')))).toEqual(
    new Set(['payee known is yes', 'payee known is no']),
  );
});
