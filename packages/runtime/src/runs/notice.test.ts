import { createRun } from '@interlock/engine';
import { expect, it } from 'vitest';
import { noticeOf } from './notice.ts';

it("has the host's time, at which it is due, although the run's clock is ahead", () => {
  const snapshot = { ...createRun('run', 'key').snapshot, status: 'succeeded', now: 86_401_000, aheadMs: 86_400_000 };
  const notice = noticeOf({ id: 'run', graphId: 'graph', revision: 1, mode: 'sandbox' }, snapshot, []);
  expect(notice.timestamp).toBe('1970-01-01T00:00:01.000Z');
});
