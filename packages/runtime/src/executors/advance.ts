import { graphsAt, type Plan } from '@interlock/engine';
import { isFinal, type RunEvent } from '@interlock/shared';
import { noSuchRun } from '../errors.ts';
import { incomingOf } from '../runs/incoming.ts';
import { noticeOf } from '../runs/notice.ts';
import type { Work } from '../stores/queue.ts';
import type { QuotaChanges } from '../stores/quotas.ts';
import type { Commit, StoredRun } from '../stores/store.ts';
import type { ExecutorContext } from './executor.ts';
import { type LoadedRun, newRun, restoreRun } from './load.ts';
import { acknowledge, acknowledgeEnded, type Message, sourceOf } from './messages.ts';
import { changesOf, countsToRead, draftQuotas, refusesUnread } from './quotas.ts';
import { stepReceiving } from './receiving.ts';
import type { RunTrace } from './run-trace.ts';
import { endSetAside } from './set-aside.ts';
import { type Batch, stepRun } from './step.ts';

/** The points at which the two executors differ. */
export interface AdvanceHooks {
  readonly runId: string;
  readonly trace?: RunTrace;
  /** Called with what the store holds, or with nothing for a new run. Returns the messages to apply instead. */
  onLoad?(stored: StoredRun | undefined, messages: Message[]): Promise<Message[]>;
  /** Called before the messages are applied, to allow for a change to the host's clock. */
  beforeStep?(run: LoadedRun): void;
  /**
   * Called before the commit, to note in the snapshot that the executor times the batch's calls from now on.
   * Returns the work that the commit must queue, if any.
   */
  handOver(run: LoadedRun, batch: Batch): Work | undefined;
  /** Called once the commit is stored. No task of the batch may start earlier. */
  onCommit?(run: LoadedRun, batch: Batch, commit: Commit): void;
}

/**
 * Loads a run, applies messages to it and commits the result. Only then are events published, tasks started and senders
 * told, so that nothing outside the process ever sees a step that a crash could undo.
 *
 * `cached` is what the previous call returned, and saves the load. The call changes it in place, so it must be dropped
 * after an exception or a conflict. `wanted` names the quota counts to read first, which an earlier try needed.
 *
 * Returns the run as it is now stored, or `ended` if it was already over. `conflict` means that another writer came
 * first: no sender has been told anything, and the messages must be tried again.
 */
export async function advanceRun(
  context: ExecutorContext,
  hooks: AdvanceHooks,
  given: Message[],
  cached?: LoadedRun,
  wanted?: QuotaChanges,
): Promise<LoadedRun | 'ended' | 'conflict'> {
  const { runId, trace } = hooks;
  const { run, messages } =
    cached && !isFinal(cached.snapshot.status) ? { run: cached, messages: given } : await load(context, hooks, given);
  if (!run) {
    acknowledgeEnded(runId, messages);
    return 'ended';
  }

  hooks.beforeStep?.(run);
  const quotas = draftQuotas(context.store, run, wanted && (await context.store.quotas?.read(wanted)));
  // Nothing may be awaited between the step and the commit, because the memory store shares the cached snapshot.
  // The memory store therefore answers `untaken` without a promise.
  let batch = run.plan.receives ? undefined : stepRun(run, messages, Date.now());
  if (!batch) {
    const stepping = stepReceiving(run, messages);
    let next = stepping.next();
    while (!next.done) {
      const found = incomingOf(context.store).untaken(...next.value);
      next = stepping.next(Array.isArray(found) ? found : await found);
    }
    batch = next.value;
  }
  if (quotas && !wanted && refusesUnread(context.store, quotas, batch.events))
    return advanceRun(context, hooks, given, undefined, countsToRead(run, quotas));
  if (batch.hasChanged) {
    const work = hooks.handOver(run, batch);
    const commit = commitOf(run, batch, work, context);
    if (quotas) commit.quotas = changesOf(run, quotas.changes);
    if (!(await context.store.commit(runId, run.version, commit))) {
      for (const { start } of messages) if (start) start.mayExist = true;
      if (!quotas || !commit.quotas) return 'conflict';
      return advanceRun(context, hooks, given, undefined, countsToRead(run, quotas, wanted));
    }
    run.version++;
    if (run.isSetAside) await endSetAside(context, run.snapshot);
    run.isSetAside = false;
    trace?.record(batch.events);
    context.publish(runId, batch.events);
    hooks.onCommit?.(run, batch, commit);
  }
  acknowledge(runId, messages, batch.rejections);
  return run;
}

async function load(
  context: ExecutorContext,
  hooks: AdvanceHooks,
  given: Message[],
): Promise<{ run?: LoadedRun; messages: Message[] }> {
  const { runId, trace } = hooks;
  const start = given.find((message) => message.start)?.start;
  const stored = start && !start.mayExist ? undefined : await context.store.load(runId);
  const messages = (await hooks.onLoad?.(stored, given)) ?? given;
  if (!stored) {
    if (!start) throw noSuchRun(runId);
    const run = newRun(start, await context.store.hmacKey());
    if (run.plan.receives) run.header.eventsAfter = await incomingOf(context.store).latest();
    run.header.trace = trace?.begin(run.header, run.plan.graph.name);
    return { run, messages };
  }
  const isCancelling = messages.some(({ input }) => input.type === 'cancel');
  const run = await restoreRun(context, stored, isCancelling);
  if (run && trace) {
    const isRequested = messages.some((message) => !message.start && sourceOf(message) === 'caller');
    trace.begin(run.header, run.plan.graph.name, run.header.trace, isRequested);
  }
  return { run, messages };
}

function commitOf(
  run: LoadedRun,
  { events, incoming }: Batch,
  work: Work | undefined,
  { notices }: ExecutorContext,
): Commit {
  const { snapshot, secrets, wakeAt } = run;
  const { input = {}, amounts } = events[0]?.type === 'run.started' ? events[0] : {};
  const header =
    run.version === 0 ? Object.assign({}, run.header, { startedAt: snapshot.startedAt, input, amounts }) : undefined;
  const notice = notices ? noticeOf(run.header, snapshot, events) : undefined;
  return {
    header,
    snapshot,
    secrets,
    events,
    endedWrites: endedWrites(run.plan, events),
    wakeAt,
    notice,
    work,
    incoming,
  };
}

function endedWrites(plan: Plan, events: RunEvent[]): string[] {
  const ids: string[] = [];
  for (const event of events) {
    if (event.type !== 'call.ended') continue;
    const graphs = event.node.includes('/') ? graphsAt(plan, event.node) : [plan.root];
    if (graphs.some(({ tools }) => (tools.get(event.tool)?.tool.effect ?? 'read') !== 'read')) ids.push(event.call);
  }
  return ids;
}
