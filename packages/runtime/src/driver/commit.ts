import type { Commit, RunHeader } from '../store/store.ts';
import type { Batch, Held } from './batch.ts';
import { noticeOf } from './notice.ts';
import type { DriverContext } from './run-driver.ts';
import { workOf } from './work.ts';

function headerOf({ events: [first] }: Batch, { labels, run }: Held): RunHeader {
  const input = first?.type === 'run.started' ? first.input : {};
  return Object.assign(labels, { startedAt: run.snapshot.startedAt, input });
}

/** What the store is given of a batch. */
export function commitOf(batch: Batch, held: Held, { store, toolbox, notices }: DriverContext): Commit {
  const { snapshot, secrets } = held.run;
  const { events, effects } = batch;
  const header = held.version === 0 ? headerOf(batch, held) : undefined;
  const notice = notices ? noticeOf(held.labels, snapshot, events) : undefined;
  // This may move `wakeAt`.
  const work = store.queue && workOf(batch, held, toolbox);
  return { header, snapshot, secrets, events, effects, wakeAt: held.wakeAt, notice, work };
}
