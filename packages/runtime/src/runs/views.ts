import { copyJson, emptyTrail, extendTrail, openInterrupts, resultWith, type Trail } from '@interlock/engine';
import { isFinal, type RunEvent, type RunView } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { unlessTooLarge } from '../errors.ts';
import { type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import { answeredIn } from './answered.ts';

/** A shorter run is read again as quickly as its story is copied. */
const LONG_RUN_EVENTS = 200;
/** For how many events in all the stories are kept: some tens of megabytes at most. */
const EVENTS_KEPT = 500_000;

/** What a view takes from a run's events, gathered as they come. */
export interface Story {
  /** That of the last event in it. */
  seq: number;
  trail: Trail;
  /** The events that open and close questions. */
  questions: RunEvent[];
}

export const emptyStory = (): Story => ({ seq: 0, trail: emptyTrail(), questions: [] });

export function extendStory(story: Story, events: RunEvent[]): void {
  story.seq += events.length;
  extendTrail(story.trail, events);
  for (const event of events) {
    if (event.type === 'interrupt.opened' || event.type === 'interrupt.closed') story.questions.push(copyJson(event));
  }
}

/** The view is made of `story` itself, not of a copy. */
export function viewOf(
  run: Pick<StoredRun, 'header' | 'snapshot' | 'settlement' | 'setAside' | 'partial'>,
  story: Story,
): RunView {
  const { header, snapshot, settlement, setAside, partial } = run;
  const view: RunView = Object.assign(
    summaryOf(header, { status: snapshot.status, settlement, setAside }),
    resultWith(snapshot, story.trail),
    {
      interrupts: openInterrupts(snapshot),
    },
  );
  if (partial) view.partial = partial;
  return story.questions.length > 0 ? Object.assign(view, answeredIn(story.questions)) : view;
}

/** Shows stored runs. A long one that is still going is shown at each answer, so only its new events are read. */
export class Views {
  readonly #store: Store;
  readonly #stories = new LRUCache<string, Story>({
    maxSize: EVENTS_KEPT,
    sizeCalculation: ({ seq }) => seq,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  async of(run: StoredRun): Promise<RunView> {
    const whole = run.partial ? undefined : await this.#withStory(run).catch(unlessTooLarge);
    return whole ?? viewOf({ ...run, partial: run.partial ?? 'too-large' }, emptyStory());
  }

  async #withStory(run: StoredRun): Promise<RunView> {
    const { header, snapshot, lastSeq } = run;
    // An idempotency key gives the same id again once its first run has been pruned.
    const key = `${header.id} ${header.startedAt}`;
    const kept = this.#stories.get(key);
    this.#stories.delete(key);
    const story = kept && kept.seq <= lastSeq ? kept : emptyStory();
    // The run may have moved on since it was loaded.
    extendStory(story, (await this.#store.events(header.id, story.seq)).slice(0, lastSeq - story.seq));
    if (lastSeq < LONG_RUN_EVENTS || isFinal(snapshot.status)) return viewOf(run, story);
    this.#stories.set(key, story);
    return viewOf(run, copyJson(story));
  }
}
