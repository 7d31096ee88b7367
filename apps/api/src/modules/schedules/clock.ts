// An occurrence is first claimed in the database, and then started under an idempotency key of its own. So a crash
// between the two, or two processes that do both at once, still give exactly one run.
import type { Runtime, Store } from '@interlock/runtime';
import { MOST_COUNTED, type Occurrence } from '@interlock/shared';
import type { Logger } from 'pino';
import { hasCode } from '../../platform/errors.ts';
import { LONGEST_KEY } from '../../platform/http/schemas.ts';
import type { RunService } from '../runs/service.ts';
import { firstAfter, following } from './cron.ts';
import { isObstacle, type ScheduleService } from './service.ts';
import type { ScheduleStore, StoredSchedule } from './store.ts';

/** An occurrence is still started this long after its time, so that a restart does not lose it. */
const GRACE_MS = 5 * 60_000;
const POLL_MS = 1000;

/** The key is longer than any caller's, so that nobody's own run can stand in for an occurrence. */
const keyOf = ({ id }: StoredSchedule, at: number): string => `schedule ${id} ${at}`.padEnd(LONGEST_KEY + 1);

/** Divides the occurrences from `first` up to `now` into the latest, if it is in time, and the missed ones. */
function dueOf(schedule: StoredSchedule, first: number, now: number): { due: Occurrence[]; nextAt: number } {
  const times: number[] = [];
  let [nextAt, later] = [first, following(schedule, first)];
  for (; nextAt <= now; nextAt = later.next().value) {
    times.push(nextAt);
    // After a long outage, walking through every occurrence would block the process.
    if (times.length === MOST_COUNTED && nextAt < now - GRACE_MS) {
      const resumeAt = firstAfter(schedule, now - GRACE_MS);
      if (resumeAt > now) return { due: [missed(times)], nextAt: resumeAt };
      times.push(resumeAt);
      later = following(schedule, resumeAt);
    }
  }
  const latest = now - (times.at(-1) ?? 0) <= GRACE_MS ? times.pop() : undefined;
  const due = times.length > 0 ? [missed(times)] : [];
  if (latest !== undefined) due.push({ at: latest, until: latest, count: 1, outcome: 'starting' });
  return { due, nextAt };
}

function missed(times: number[]): Occurrence {
  const [at = 0] = times;
  return { at, until: times.at(-1) ?? at, count: Math.min(times.length, MOST_COUNTED), outcome: 'missed' };
}

interface Parts {
  store: ScheduleStore;
  schedules: ScheduleService;
  runs: RunService;
  runtime: Runtime;
  logger: Logger;
}

/** Starts the runs of the schedules that are due. Any number of processes may do so at once. */
export async function startDue(parts: Parts, now: number): Promise<void> {
  const { store, logger } = parts;
  // One schedule's failure must not hold up the others. It is tried again at the next tick.
  const orLog = (schedule: StoredSchedule, work: Promise<void>): Promise<void> =>
    work.catch((err) => logger.error({ err, scheduleId: schedule.id }, 'A schedule is held up'));
  for (const schedule of await store.due(now)) await orLog(schedule, claim(parts, schedule, now));
  for (const { schedule, at } of await store.starting()) await orLog(schedule, start(parts, schedule, at, now));
}

async function claim({ store, logger }: Parts, schedule: StoredSchedule, now: number): Promise<void> {
  const { due, nextAt } = dueOf(schedule, schedule.nextAt ?? now, now);
  const [first] = due;
  if ((await store.claim(schedule, due, nextAt)) && first?.outcome === 'missed')
    logger.warn({ scheduleId: schedule.id, graphId: schedule.graphId, count: first.count }, 'A schedule missed runs');
}

async function start(parts: Parts, schedule: StoredSchedule, at: number, now: number): Promise<void> {
  const { store, schedules, runs, runtime, logger } = parts;
  const { id, graphId, input, mode, nextAt } = schedule;
  const idempotencyKey = keyOf(schedule, at);
  try {
    let run = await runtime.getByKey(graphId, idempotencyKey, input);
    if (!run && nextAt !== null && now - at <= GRACE_MS)
      run = await runs.start({ graphId, input, mode, idempotencyKey, caller: await schedules.starterOf(schedule) });
    await store.conclude(id, at, run ? { outcome: 'started', runId: run.id } : { outcome: 'missed' });
  } catch (error) {
    // The run was started, and the schedule's input was changed before that was recorded.
    if (hasCode(error, 'key-reused')) return store.conclude(id, at, { outcome: 'started', runId: error.runId });
    if (hasCode(error, 'closed')) return;
    if (!isObstacle(error)) throw error;
    logger.warn({ scheduleId: id, graphId, reason: error.message }, 'A schedule could not start its run');
    await store.conclude(id, at, { outcome: 'failed', reason: error.message });
  }
}

/**
 * Calls `startDue` until it is closed. On PostgreSQL a DBOS schedule has one of the workers do so. A DBOS schedule for
 * each of ours would not do: it either forgets the occurrences that it missed, or starts them all at once.
 */
export function keepSchedules(parts: Parts, { queue }: Store): { close(): Promise<void> } {
  let ticking: Promise<void> | undefined;
  const tick = (): Promise<void> => {
    ticking ??= startDue(parts, Date.now())
      .catch((err) => parts.logger.error({ err }, 'The schedules could not be read'))
      .finally(() => {
        ticking = undefined;
      });
    return ticking;
  };
  const stopListening = queue?.onTick?.(tick);
  const timer = stopListening ? undefined : setInterval(tick, POLL_MS).unref();
  return {
    async close() {
      stopListening?.();
      clearInterval(timer);
      await ticking;
    },
  };
}
