import { expect, test } from 'vitest';
import { play, tool } from '../../../test/graphs.ts';
import { pay, paying } from '../../../test/payments.ts';

const screen = (amount) => ({ kind: 'tool', tool: 'screen', args: { amount } });
const SERIES = 'start.next>a a.ok>b a.*>b b.ok>pay b.*>pay pay.ok>done';
const PARALLEL = 'start.next>fork fork.x>a fork.y>b a.ok>all b.ok>all all.ok>pay all.partial>pay pay.ok>done';

test.each([
  ['the latest of two equal calls', SERIES, '5', ['amount'], ['refused', 'ok'], true],
  ['not the earlier', SERIES, '5', ['amount'], ['ok', 'error'], false],
  ['a call about something else changes nothing', SERIES, '6', ['amount'], ['ok', 'refused'], true],
  ['with no `same`, calls are equal in all arguments', SERIES, '5', [], ['ok', 'refused'], false],
  ['and one with other arguments still counts', SERIES, '6', [], ['ok', 'refused'], true],
  ['branches that agree', PARALLEL, '5', ['amount'], ['ok', 'ok'], true],
  ['branches that disagree', PARALLEL, '5', ['amount'], ['refused', 'ok'], false],
  ['branches that disagree the other way', PARALLEL, '5', [], ['ok', 'refused'], false],
])('requires: %s', (_, edges, second, same, [a, b], isMet) => {
  const fork = edges === PARALLEL && { fork: { kind: 'fanout', branches: ['x', 'y'] }, all: { kind: 'join' } };
  const document = paying({ a: screen('5'), b: screen(second), pay: pay(), ...fork }, edges, {
    tools: { screen: tool('read') },
    pay: { requires: [{ tool: 'screen', same }] },
  });
  expect(play(document, {}, { a, b }).brokenRules).toEqual(isMet ? [] : ['requires:pay']);
});
