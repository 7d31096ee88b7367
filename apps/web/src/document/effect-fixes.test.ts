import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import conversation from '../../../../fixtures/graphs/effects/after-effects.json';
import lookUp from '../../../../fixtures/graphs/effects/look-up-finds-nothing.json';
import stops from '../../../../fixtures/graphs/effects/stops-after-paying.json';
import { fixesFor } from './fixes.ts';

const stopsAt = (node, port) => ({ severity: 'warning', code: 'stops-midway', message: '', node, port });

function endingOf(graph, replies) {
  const { status, cause } = simulate(compile(graph).plan, { name: '', input: { amount: 500 }, replies }).result;
  return { status, cause };
}

test.each(['refused', 'error'])('a failure after a payment, by %s, is led to an end that is unknown', (port) => {
  const replies = { tell: [{ port }] };
  expect(endingOf(stops, replies).cause).toBeDefined();
  expect(endingOf(fixesFor(stops, stopsAt('tell', port))[0].apply(stops), replies)).toEqual({ status: 'unknown' });
});

test('a conversation that the user closes keeps its status, and one that ends refused does not', () => {
  const endingAs = (outcome) => ({
    ...conversation,
    nodes: conversation.nodes.map((node) => (node.id === 'bye' ? { id: 'bye', kind: 'end', outcome } : node)),
  });
  const fixed = (graph) =>
    endingOf(fixesFor(graph, stopsAt('more', 'rejected'))[0].apply(graph), { more: [{ port: 'rejected' }] });
  expect(fixed(endingAs('no_result'))).toEqual({ status: 'no_result' });
  expect(fixed(endingAs('refused'))).toEqual({ status: 'unknown' });
});

test('an expression that can fail has no fix', () => {
  expect(fixesFor(stops, stopsAt('charge'))[0]).toBeUndefined();
});

test('a look-up is made to require what its example holds', () => {
  const warningsOf = (graph) => compile(graph).diagnostics.filter(({ code }) => code === 'unchecked-look-up');
  const graph = { ...lookUp, tools: { ...lookUp.tools, find: { ...lookUp.tools.find, example: { ref: 'T' } } } };
  const mended = fixesFor(graph, warningsOf(graph)[0])[0].apply(graph);
  expect([mended.tools.find.output.required, warningsOf(mended)]).toEqual([['ref'], []]);
  expect(fixesFor(lookUp, warningsOf(lookUp)[0])[0]).toBeUndefined();
});
