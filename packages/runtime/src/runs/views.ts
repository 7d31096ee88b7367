import { copyJson, emptyTrail, extendTrail, openInterrupts, resultWith, type Trail, waitsOf } from '@interlock/engine';
import { type GivenAnswer, isFinal, type OpenInterrupt, type RunEvent, type RunView } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { unlessTooLarge } from '../errors.ts';
import { type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import { withMark } from './stand-in-mark.ts';

/** A shorter run is not cached, because reading its events again is as quick as copying its history. */
const LONG_RUN_EVENTS = 200;
/** The cached histories cover at most this many events in total, which is some tens of megabytes. */
const EVENTS_KEPT = 500_000;

const QUESTION_EVENTS = new Set<RunEvent['type']>(['interrupt.opened', 'interrupt.approved', 'interrupt.closed']);

/** What a view needs from a run's events, collected as they arrive. */
export interface RunHistory {
  /** The `seq` of the last event included. */
  seq: number;
  trail: Trail;
  /** The events that open, approve and close questions. */
  questions: RunEvent[];
}

export const emptyHistory = (): RunHistory => ({ seq: 0, trail: emptyTrail(), questions: [] });

export function extendHistory(history: RunHistory, events: RunEvent[]): void {
  history.seq += events.length;
  extendTrail(history.trail, events);
  for (const event of events) {
    if (QUESTION_EVENTS.has(event.type)) history.questions.push(copyJson(event));
  }
}

/** Builds a run's view. It shares its objects with `history`, so pass a copy if the history is still in use. */
export function viewOf(
  run: Pick<StoredRun, 'header' | 'snapshot' | 'settlement' | 'setAside' | 'partial'>,
  history: RunHistory,
): RunView {
  const { header, snapshot, settlement, setAside, partial } = run;
  const summary = withMark(summaryOf(header, { status: snapshot.status, settlement, setAside }), snapshot);
  const interrupts = openInterrupts(snapshot);
  const view: RunView = Object.assign(summary, resultWith(snapshot, history.trail), { interrupts });
  const waitsFor = waitsOf(snapshot);
  if (waitsFor.length > 0) view.waitsFor = waitsFor;
  if (partial) view.partial = partial;
  const answered = answersIn(history.questions);
  if (answered.length > 0) view.answered = answered;
  return view;
}

/** Lists who answered what, from the events of the questions. */
function answersIn(events: RunEvent[]): GivenAnswer[] {
  const asked = new Map<string, OpenInterrupt>();
  const answered: GivenAnswer[] = [];
  for (const event of events) {
    if (event.type === 'interrupt.opened') asked.set(event.interrupt.id, event.interrupt);
    if (event.type !== 'interrupt.approved' && event.type !== 'interrupt.closed') continue;
    const { id, by, at, message } = event;
    const { port, value } = event.type === 'interrupt.closed' ? event : { port: 'approved', value: undefined };
    const question = asked.get(id);
    if (!by || !question || port === undefined) continue;
    const { answers, labels, turn, needsIdentity, ...interrupt } = question;
    const approval = event.type === 'interrupt.approved' ? event.count : port === 'approved' && question.quorum;
    answered.push({ interrupt, by, at, port, ...(approval && { approval }), value, message });
  }
  return answered;
}

/**
 * Builds views of stored runs. It caches the history of a long unfinished run, so that only its new events are read.
 */
export class Views {
  readonly #store: Store;
  readonly #histories = new LRUCache<string, RunHistory>({
    maxSize: EVENTS_KEPT,
    sizeCalculation: ({ seq }) => seq,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  async of(run: StoredRun): Promise<RunView> {
    const whole = run.partial ? undefined : await this.#withHistory(run).catch(unlessTooLarge);
    return whole ?? viewOf({ ...run, partial: run.partial ?? 'too-large' }, emptyHistory());
  }

  async #withHistory(run: StoredRun): Promise<RunView> {
    const { header, snapshot, lastSeq } = run;
    // The start time is part of the key, because an idempotency key gives the same id again once its run has been
    // pruned.
    const key = `${header.id} ${header.startedAt}`;
    const kept = this.#histories.get(key);
    this.#histories.delete(key);
    const history = kept && kept.seq <= lastSeq ? kept : emptyHistory();
    // The run may have moved on since it was loaded.
    extendHistory(history, (await this.#store.events(header.id, history.seq)).slice(0, lastSeq - history.seq));
    if (lastSeq < LONG_RUN_EVENTS || isFinal(snapshot.status)) return viewOf(run, history);
    this.#histories.set(key, history);
    return viewOf(run, copyJson(history));
  }
}
