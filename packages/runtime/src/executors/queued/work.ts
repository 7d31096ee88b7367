import { type CallEffect, sendingDeadline, unwantedAttempts } from '@interlock/engine';
import { queueOf, type Toolbox } from '../../connections/toolbox.ts';
import type { Limit, Work } from '../../stores/queue.ts';
import type { Batch, Held } from '../batch.ts';

function limitOf(toolbox: Toolbox, call: CallEffect, { sandboxed }: Held): Limit | undefined {
  const connection = queueOf(toolbox, call, sandboxed);
  return connection && { name: call.connection, places: connection.maxConcurrent };
}

/** What a batch leaves to the workers. */
export function workOf(batch: Batch, held: Held, toolbox: Toolbox): Work {
  const { plan, run } = held;
  return {
    tasks: batch.tasks.map((task) =>
      task.type === 'call'
        ? { task: { ...task, sendBy: sendingDeadline(plan, run, task) }, limit: limitOf(toolbox, task, held) }
        : { task },
    ),
    replied: batch.letters.flatMap(({ message }) => ('id' in message && message.type !== 'answer' ? [message.id] : [])),
    aborted: batch.aborts,
    withdrawn: unwantedAttempts(run.snapshot),
    wakeAt: held.wakeAt === batch.wakeAtBefore ? undefined : (held.wakeAt ?? undefined),
  };
}
