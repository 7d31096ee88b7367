// Moves a waiting run to another version of its graph. The new version's proofs are about runs that start on it, so
// the move is refused unless this run's place, fields, writes and history mean the same there. Its rules are then
// enforced on the rest of the run, as on any other.
import type { EventOf, RunEvent } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import type { Plan } from '../plan/plan.ts';
import { toRunTime, wakeAtOf } from '../run/state/clock.ts';
import { Halt, nextSeq, scopeOf } from '../run/state/context.ts';
import { publicState } from '../run/state/fields.ts';
import { addEventSizes } from '../run/state/size.ts';
import type { Run } from '../run/state/snapshot.ts';
import { metered, unmetered } from '../values/work.ts';
import type { MoveContext } from './context.ts';
import { checkNeededFields, moveFields } from './fields.ts';
import { checkOwnQuotas, moveHistory } from './history.ts';
import { checkSkippedSteps, placesOf } from './places.ts';
import { moveWait } from './waits.ts';
import { checkWrites } from './writes.ts';

interface MoveRequest extends Pick<EventOf<'run.moved'>, 'from' | 'to' | 'by' | 'reason'> {
  /** The plan that the run has now. */
  old: Plan;
  /** All of the run's events. */
  past: readonly RunEvent[];
  /** The host's time. */
  now: number;
}

interface Moved {
  obstacles: string[];
  changes: string[];
  events: RunEvent[];
  wakeAt: number | null;
}

function carryOver(context: MoveContext): void {
  const { snapshot, obstacles } = context;
  const isEnding = snapshot.ending || Object.values(snapshot.scopes).some(({ dropped, undoing }) => dropped || undoing);
  if (snapshot.status !== 'waiting') obstacles.add('Only a run that is waiting can move.');
  else if (isEnding) obstacles.add('The run, or a part of it, is ending.');
  const places = obstacles.size > 0 ? [] : placesOf(context);
  if (obstacles.size > 0) return;

  checkWrites(context, places);
  checkOwnQuotas(context);
  for (const place of places) moveFields(context, place);
  const unfinished = places.filter(({ after }) => !after.scope.result);
  for (const place of unfinished) {
    checkSkippedSteps(context, place);
    unmetered(() => checkNeededFields(context, place));
  }
  for (const place of places) moveHistory(context, place);
  if (obstacles.size > 0) return;

  for (const place of places) metered(WORK_LIMITS.step, () => moveWait(context, place));
  snapshot.calls = { ...context.plan.noCalls, ...snapshot.calls };
}

/** Changes `run` in place, so that it can be stepped with `plan`. If there are obstacles, discard the run. */
export function moveRun(plan: Plan, run: Run, { old, past, now, ...labels }: MoveRequest): Moved {
  const { snapshot, secrets } = run;
  const [obstacles, changes] = [new Set<string>(), new Set<string>()];
  const context: MoveContext = { plan, old, past, snapshot, secrets, events: [], effects: [], obstacles, changes };
  snapshot.now = Math.max(snapshot.now, toRunTime(snapshot, now));
  const stamp = { seq: nextSeq(context), at: snapshot.now };
  try {
    carryOver(context);
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    obstacles.add(`The run would end ${thrown.ending.status} at once. ${thrown.ending.problem?.message ?? ''}`.trim());
  }
  if (obstacles.size > 0) return { obstacles: [...obstacles], changes: [], events: [], wakeAt: null };
  const state = publicState(scopeOf(snapshot, ''));
  context.events.unshift({ ...stamp, type: 'run.moved', ...labels, state, changes: [...changes] });
  addEventSizes(context);
  return { obstacles: [], changes: [...changes], events: context.events, wakeAt: wakeAtOf(snapshot) };
}
