import { LIMITS } from '@interlock/shared';
import { Halt, problemAt, type StepContext, type Visit } from './context.ts';

/** Estimates of an event's size as JSON without its values, and of the overhead of any value in memory. */
const EVENT_BYTES = 100;
const VALUE_BYTES = 8;

/** Estimates a value's size in bytes. It stops counting once it is past `most`, so a huge value is cheap to measure. */
function sizeOf(value: unknown, most: number): number {
  if (typeof value === 'string') return VALUE_BYTES + value.length;
  if (typeof value !== 'object' || value === null) return value === undefined ? 0 : VALUE_BYTES;
  let size = VALUE_BYTES;
  if (most < 0) return size;
  if (Array.isArray(value))
    for (let i = 0; i < value.length && size <= most; i++) size += sizeOf(value[i], most - size);
  else for (const key in value) size += key.length + sizeOf((value as Record<string, unknown>)[key], most - size);
  return size;
}

/** Adds the new events to the run's size. All of a run's state has been in an event, so this bounds the state too. */
export function addEventSizes({ snapshot, events }: StepContext): void {
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    if (!event || event.seq <= snapshot.measuredTo) break;
    // Reminders have a limit of their own, so that no run fails for having waited long.
    if (event.type === 'interrupt.reminded') continue;
    const isBare =
      event.type === 'node.entered' ||
      (event.type === 'node.left' && !event.changed && !event.appended && !event.tested && !event.message);
    snapshot.size += isBare ? EVENT_BYTES : sizeOf(event, LIMITS.runBytes - snapshot.size);
  }
  snapshot.measuredTo = snapshot.seq;
}

/** Fails a run that has grown past the limit. */
export function checkSize(at: Visit): void {
  addEventSizes(at);
  if (at.snapshot.size <= LIMITS.runBytes) return;
  const message = `Stopped: the run's values and events are past the limit of ${LIMITS.runBytes / 2 ** 20} MB.`;
  throw new Halt({ status: 'failed', problem: problemAt(at, 'too_large', message) });
}
