import { expect, test } from 'vitest';
import { formatTime } from '../words.ts';
import { distinctNames } from './distinct-names.ts';

test('graphs of one name are told apart, and the others keep theirs', () => {
  const [early, late] = [1e12, 2e12];
  const graphs = [
    ['Pay', early],
    ['Book', early],
    ['Pay', late],
    ['Pay', late],
  ].map(([name, updatedAt], id) => ({ id, name, updatedAt }));
  expect([...distinctNames(graphs).values()]).toEqual([
    `Pay (saved ${formatTime(early)})`,
    'Book',
    `Pay (saved ${formatTime(late)}) (1)`,
    `Pay (saved ${formatTime(late)}) (2)`,
  ]);
});
