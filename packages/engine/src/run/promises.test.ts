import { test } from 'vitest';
import { checkPromises } from '../../test/promises.ts';

test('no graph pays twice, and no status hides money', { timeout: 0 }, () => checkPromises(300));

test('nor does one with undo, and it leaves no write standing unless it says so', { timeout: 0 }, () =>
  checkPromises(300, { hasUndo: true }),
);

test('nor does one with a quota, and it pays no more often than that allows', { timeout: 0 }, () =>
  checkPromises(300, { hasQuota: true }),
);
