import { advance, type Effect, type Input, type Rejection, type Step, standInCall, step } from '@interlock/engine';
import type { RunEvent } from '@interlock/shared';
import type { IncomingChanges } from '../stores/incoming.ts';
import type { LoadedRun } from './load.ts';
import { inOrder, type Message } from './messages.ts';
import type { Task } from './perform.ts';

/** What came of applying some messages to a run. One batch becomes one commit. */
export interface Batch {
  messages: Message[];
  /** The messages that the engine rejected, and why. */
  rejections?: Map<Message, Rejection>;
  /** False if there is nothing to commit, as when every message was rejected. */
  hasChanged: boolean;
  events: RunEvent[];
  /** The tasks to start after the commit. Their secrets are masked. */
  tasks: Task[];
  /** The ids of the earlier tasks to stop after the commit. */
  aborts: string[];
  previousWakeAt: number | null;
  incoming?: IncomingChanges;
}

/** Which effects an executor has to perform. A run that is suspended needs no task: its snapshot says what it waits for. */
const IS_TASK: Record<Effect['type'], boolean> = {
  call: true,
  model: true,
  classify: true,
  ask: false,
  receive: false,
  delay: false,
  abort: false,
};
const isTask = (effect: Effect): effect is Task => IS_TASK[effect.type];

/** Appends to `list`. An empty list is replaced instead, which avoids a copy in the usual batch of one step. */
function appended<Item>(list: Item[], more: Item[]): Item[] {
  if (list.length === 0) return more;
  for (const item of more) list.push(item);
  return list;
}

/** Applies the messages to `run` in place, and then fires the timers that are due, unless told not to. It does no I/O. */
export function stepRun(run: LoadedRun, messages: Message[], now: number, timers?: 'hold timers'): Batch {
  const previousWakeAt = run.wakeAt;
  let rejections: Batch['rejections'];
  let hasChanged = false;
  let events: RunEvent[] = [];
  let effects: Effect[] = [];
  const collect = (made: Step): void => {
    run.wakeAt = made.wakeAt;
    hasChanged ||= made.events.length > 0 || made.effects.length > 0;
    events = appended(events, made.events);
    effects = appended(effects, made.effects);
  };

  for (const message of inOrder(messages)) {
    // Starts with the same idempotency key have the same run id. Only the first one starts the run.
    if (message.start && run.snapshot.seq > 0) continue;
    const input = message.input as Input;
    input.now = now;
    if (input.type === 'answer') input.live = run.header.mode === 'live';
    const made = step(run.plan, run, input);
    if (made.rejection) rejections = (rejections ?? new Map()).set(message, made.rejection);
    else hasChanged = true;
    collect(made);
  }
  // Timers fire last, because the reply that a timeout would cut off may be in this very batch.
  if (!timers && (!hasChanged || (run.wakeAt !== null && run.wakeAt <= now)))
    collect(advance(run.plan, run, { type: 'tick', now }));

  const { tasks, aborts } = splitEffects(effects);
  if (run.header.standIns) {
    for (const task of tasks) if (task.type === 'call') task.standIn = standInCall(run.plan, run, task);
  }
  return { messages, rejections, hasChanged, events, tasks, aborts, previousWakeAt };
}

/** Makes one batch of several that followed one another. */
export function mergeBatches(batches: Batch[], messages: Message[]): Batch {
  const aborted = new Set(batches.flatMap(({ aborts }) => aborts));
  const tasks = batches.flatMap((batch) => batch.tasks).filter(({ id }) => !aborted.delete(id));
  return {
    messages,
    rejections: new Map(batches.flatMap(({ rejections = [] }) => [...rejections])),
    hasChanged: batches.some(({ hasChanged }) => hasChanged),
    events: batches.flatMap(({ events }) => events),
    tasks,
    aborts: [...aborted],
    previousWakeAt: batches[0]?.previousWakeAt ?? null,
  };
}

/** A task that was both requested and aborted within the batch is neither started nor stopped. */
function splitEffects(effects: Effect[]): Pick<Batch, 'tasks' | 'aborts'> {
  if (effects.every(isTask)) return { tasks: effects, aborts: [] };
  const aborted = new Set(effects.filter(({ type }) => type === 'abort').map(({ id }) => id));
  const tasks = effects.filter(isTask).filter(({ id }) => !aborted.delete(id));
  return { tasks, aborts: [...aborted] };
}
