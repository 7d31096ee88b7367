import { copyJson, emptyTrail, extendTrail, openInterrupts, resultWith, type Trail } from '@interlock/engine';
import { isFinal, type RunEvent, type RunView } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { unlessTooLarge } from '../errors.ts';
import { type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import { answeredIn } from './answered.ts';

/** A shorter run is read again as quickly as its history is copied. */
const LONG_RUN_EVENTS = 200;
/** For how many events in all the histories are kept: some tens of megabytes at most. */
const EVENTS_KEPT = 500_000;

/** What a view takes from a run's events, gathered as they come. */
export interface RunHistory {
  /** That of the last event in it. */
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

/** The view is made of `history` itself, not of a copy. */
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

/** Shows stored runs. A long one that is still going is shown at each answer, so only its new events are read. */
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
    // An idempotency key gives the same id again once its first run has been pruned.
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
