import { test } from 'vitest';
import { checkPromises } from '../../test/promises.ts';

test('no graph pays twice, and no status hides money', { timeout: 0 }, () => checkPromises(300));
