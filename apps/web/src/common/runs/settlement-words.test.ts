import { expect, test } from 'vitest';
import { settlementWords } from './settlement-words.ts';

const payments = (outcomes) => outcomes.map((outcome, key) => ({ effect: 'irreversible', outcome, key }));

test.each([
  [['unknown'], 'Look up what is in doubt', 'It took effect', 'It did not take effect'],
  [['ok'], 'Nothing is in doubt', 'It took effect', 'What was done has been undone'],
  [['ok', 'refused'], 'Nothing is in doubt', 'All of it has taken effect', 'What was done has been undone'],
  [['unknown', 'unknown'], 'Look up what is in doubt', 'All of it has taken effect', 'None of it took effect'],
])('the form for payments that ended %j offers only what can be true', (outcomes, task, all, none) => {
  const words = settlementWords(payments(outcomes));
  expect(words.task).toContain(task);
  expect(words.outcomes.map(({ label }) => label)).toEqual([all, 'Part of it took effect', none]);
});
