import { expect, test } from 'vitest';
import { branches, chain, conversation, routers } from '../testing/large-graphs.ts';
import { planOf, resources } from '../testing/resources.ts';
import { prove } from './prove.ts';

const proofOf = (document) => prove(planOf(document), resources);

test.each([
  ['a conversation of 50 turns', conversation(50)],
  ['40 routers in a row', routers(40)],
  ['20 parallel branches', branches(20)],
  ['60 nodes', chain(60)],
])('every rule of %s is proved', (_name, document) => {
  expect(new Set(proofOf(document).rules.map(({ verdict }) => verdict))).toEqual(new Set(['proved']));
});

test('a check that goes stale between the turns of a conversation is found, and named', () => {
  const { reason } = proofOf(conversation(50, true)).rules.find(({ id }) => id === 'screened');
  expect(reason).toBe('“Execute” is reached, although “Screen” does not count (“Extract” has written “amount” since).');
});
