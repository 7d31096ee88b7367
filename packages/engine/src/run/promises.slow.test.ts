import { test } from 'vitest';
import { checkPromises } from '../../test/promises.ts';

const RUNS = Number(process.env.INTERLOCK_RUNS ?? 1500);

test('no graph pays twice, and no status hides money, over many runs', { timeout: 0 }, () => checkPromises(RUNS));

test('nor does one with undo, over many runs', { timeout: 0 }, () => checkPromises(RUNS, { hasUndo: true }));
