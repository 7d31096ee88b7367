import { test } from 'vitest';
import { checkPromises } from '../../test/promises.ts';

test('no graph pays twice, and no status hides money', { timeout: 0 }, () => checkPromises(300));

test('nor does one with undo, and it leaves no write standing unless it says so', { timeout: 0 }, () =>
  checkPromises(300, { hasUndo: true }),
);
