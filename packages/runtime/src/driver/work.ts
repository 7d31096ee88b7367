import { type CallEffect, takeOverTimeout } from '@interlock/engine';
import type { Limit, Work } from '../store/queue.ts';
import { findConnection, findFunction, type Toolbox } from '../toolbox.ts';
import type { Batch, Held } from './batch.ts';

function limitOf(toolbox: Toolbox, call: CallEffect, { sandboxed }: Held): Limit | undefined {
  const address = { ...call, sandboxed: sandboxed.includes(call.connection) };
  const connection = findFunction(toolbox, address) ? undefined : findConnection(toolbox, address);
  return connection && { name: call.connection, places: connection.maxConcurrent };
}

/** What a batch leaves to the workers. They also time its attempts, so that a wait in the queue is never taken for a timeout. */
export function workOf(batch: Batch, held: Held, toolbox: Toolbox): Work {
  const { tasks } = batch;
  for (const task of tasks) if (task.type === 'call') held.wakeAt = takeOverTimeout(held.run.snapshot, task);
  return {
    tasks: tasks.map((task) => ({ task, limit: task.type === 'call' ? limitOf(toolbox, task, held) : undefined })),
    replied: batch.letters.flatMap(({ message }) => ('id' in message && message.type !== 'answer' ? [message.id] : [])),
    aborted: batch.aborts,
    wakeAt: held.wakeAt === batch.wakeAtBefore ? undefined : (held.wakeAt ?? undefined),
  };
}
