import { markQueued, takeOverTimeout } from '@interlock/engine';
import { queueOf } from '../connections/toolbox.ts';
import { noticeOf } from '../runs/notice.ts';
import type { Commit, RunHeader } from '../stores/store.ts';
import type { Batch, Held } from './batch.ts';
import type { DriverContext } from './local/active-run.ts';
import { workOf } from './queued/work.ts';

function headerOf({ events: [first] }: Batch, { labels, run }: Held): RunHeader {
  const input = first?.type === 'run.started' ? first.input : {};
  return Object.assign(labels, { startedAt: run.snapshot.startedAt, input });
}

/**
 * Whoever makes an attempt times it, since only they know when it leaves and whether its reply has come. Without workers, the
 * snapshot also says which attempts still wait in a queue. With workers, the claims on their tasks do.
 */
function handOverAttempts({ tasks }: Batch, held: Held, { store, toolbox }: DriverContext): void {
  for (const task of tasks) {
    if (task.type !== 'call') continue;
    const handOver = !store.queue && queueOf(toolbox, task, held.sandboxed) ? markQueued : takeOverTimeout;
    held.wakeAt = handOver(held.run.snapshot, task);
  }
}

/** What the store is given of a batch. */
export function commitOf(batch: Batch, held: Held, context: DriverContext): Commit {
  handOverAttempts(batch, held, context);
  const { store, toolbox, notices } = context;
  const { snapshot, secrets } = held.run;
  const { events } = batch;
  const header = held.version === 0 ? headerOf(batch, held) : undefined;
  const notice = notices ? noticeOf(held.labels, snapshot, events) : undefined;
  const work = store.queue && workOf(batch, held, toolbox);
  return { header, snapshot, secrets, events, wakeAt: held.wakeAt, notice, work };
}
