import { expect, it } from 'vitest';
import { graph, INT, LOG, play } from '../../../test/graphs.ts';

it('shows each branch the list as it stood before the fan-out, and then its own items as they come', () => {
  const document = graph(
    {
      every: { kind: 'foreach', items: '[1, 2]', as: 'item', maxItems: 2 },
      rounds: { kind: 'loop', max: 3 },
      add: { kind: 'set', assign: { log: '[log[size(log) - 1] + string(item)]' } },
      meet: { kind: 'join' },
    },
    'start.next>every every.each>rounds rounds.again>add add.next>rounds rounds.exhausted>meet meet.ok>done',
    { state: { log: { ...LOG, default: ['a'] }, item: INT } },
  );
  expect(play(document).state.log).toEqual(['a', 'a1', 'a11', 'a111', 'a2', 'a22', 'a222']);
});
