import { copyJson, emptyTrail, extendTrail, openInterrupts, resultWith, type Trail } from '@interlock/engine';
import { isFinal, type RunEvent, type RunView } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { unlessTooLarge } from '../errors.ts';
import { type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import { answeredIn } from './answered.ts';

/** A shorter run is not cached, because reading its events again is as quick as copying its history. */
const LONG_RUN_EVENTS = 200;
/** The cached histories cover at most this many events in total, which is some tens of megabytes. */
const EVENTS_KEPT = 500_000;

/** What a view needs from a run's events, collected as they arrive. */
export interface RunHistory {
  /** The `seq` of the last event included. */
  seq: number;
  trail: Trail;
  /** The events that open and close questions. */
  questions: RunEvent[];
}

export const emptyHistory = (): RunHistory => ({ seq: 0, trail: emptyTrail(), questions: [] });

export function extendHistory(history: RunHistory, events: RunEvent[]): void {
  history.seq += events.length;
  extendTrail(history.trail, events);
  for (const event of events) {
    if (event.type === 'interrupt.opened' || event.type === 'interrupt.closed') history.questions.push(copyJson(event));
  }
}

/** Builds a run's view. It shares its objects with `history`, so pass a copy if the history is still in use. */
export function viewOf(
  run: Pick<StoredRun, 'header' | 'snapshot' | 'settlement' | 'setAside' | 'partial'>,
  history: RunHistory,
): RunView {
  const { header, snapshot, settlement, setAside, partial } = run;
  const view: RunView = Object.assign(
    summaryOf(header, { status: snapshot.status, settlement, setAside }),
    resultWith(snapshot, history.trail),
    {
      interrupts: openInterrupts(snapshot),
    },
  );
  if (partial) view.partial = partial;
  return history.questions.length > 0 ? Object.assign(view, answeredIn(history.questions)) : view;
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
