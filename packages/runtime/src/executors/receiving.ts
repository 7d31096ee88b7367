import { openReceives, type Receive, toHostTime } from '@interlock/engine';
import { type IncomingChanges, type StoredEvent, type Wait, waitOf } from '../stores/incoming.ts';
import type { LoadedRun } from './load.ts';
import type { Message } from './messages.ts';
import { type Batch, mergeBatches, stepRun } from './step.ts';

const PAGE_SIZE = 50;

/** Yields the arguments of the store's `untaken`, and is resumed with what that returns. */
type Stepping<Result> = Generator<[topics: string[], after: number, limit: number], Result, StoredEvent[]>;

/** Steps a run whose graph has a `receive`, and offers its receives the stored events on the way. */
class Receiving {
  readonly #run: LoadedRun;
  /** The clock is read once, since no time may pass for a run between two of its waits. */
  readonly #now = Date.now();
  readonly #batches: Batch[] = [];
  /** The `after` of each wait that the store knows. */
  readonly #stored: Map<string, number>;
  readonly #taken = new Set<number>();
  /** For each receive that found nothing to take, the position up to which it has looked. */
  readonly #lookedAt = new Map<Receive, number>();

  constructor(run: LoadedRun) {
    this.#run = run;
    this.#stored = new Map(this.#waits().map(({ id, after }) => [id, after]));
  }

  *step(messages: Message[]): Stepping<Batch> {
    const run = this.#run;
    // A start, a cancel and a recovery come before the stored events. Any other input comes after them, since it would
    // first fire the timeouts that those events beat.
    const isFirst = ({ input }: Message): boolean => ['start', 'cancel', 'recover'].includes(input.type);
    const first = messages.filter(isFirst);
    for (const { input } of first) if (input.type === 'recover') input.arrivedAt = 0;
    this.#batches.push(stepRun(run, first, this.#now, 'hold timers'));
    yield* this.#offerAll();
    this.#batches.push(
      stepRun(
        run,
        messages.filter((message) => !isFirst(message)),
        this.#now,
      ),
    );
    while (yield* this.#offerAll()) this.#batches.push(stepRun(run, [], this.#now));
    const batch = mergeBatches(this.#batches, messages);
    return { ...batch, incoming: this.#changes(batch) };
  }

  #waits(): Wait[] {
    return openReceives(this.#run.snapshot).map((receive) => waitOf(this.#run.header, receive));
  }

  /** Offers events, oldest first, until no receive has any left to look at. Returns whether it offered one. */
  *#offerAll(): Stepping<boolean> {
    const { snapshot, header } = this.#run;
    const before = this.#batches.length;
    const unserved = (): Receive[] => openReceives(snapshot).filter((receive) => !this.#lookedAt.has(receive));
    let cursor: number | undefined;
    for (let receives = unserved(); receives.length > 0; receives = unserved()) {
      const waits = receives.map((receive) => waitOf(header, receive));
      cursor ??= waits.reduce((lowest, { after }) => Math.min(lowest, after), Infinity);
      const page = yield [[...new Set(waits.map(({ topic }) => topic))], cursor, PAGE_SIZE];
      // A receive that has just begun may have an event that is older than the rest of the page.
      if (page.some((event) => this.#offer(event, waits))) cursor = undefined;
      else {
        cursor = page.at(-1)?.position ?? cursor;
        if (page.length < PAGE_SIZE) for (const receive of unserved()) this.#lookedAt.set(receive, cursor);
      }
    }
    return this.#batches.length > before;
  }

  /** Offers an event to each receive in turn, until one takes it. Returns whether another receive has begun. */
  #offer({ position, topic, storedAt, id: eventId, value, by }: StoredEvent, waits: Wait[]): boolean {
    for (const { id, after, topic: wanted } of waits) {
      if (wanted !== topic || position <= after || this.#taken.has(position) || !this.#run.snapshot.pending[id])
        continue;
      const input = { type: 'event', id, event: { id: eventId, position, value, by }, arrivedAt: storedAt } as const;
      const batch = stepRun(this.#run, [{ input }], this.#now, 'hold timers');
      this.#batches.push(batch);
      if (batch.events.some((event) => event.type === 'receive.closed' && event.port === 'ok'))
        this.#taken.add(position);
      if (batch.events.some(({ type }) => type === 'receive.opened')) return true;
    }
    return false;
  }

  #changes({ events }: Batch): IncomingChanges | undefined {
    const { snapshot, header } = this.#run;
    const expired = new Set(
      events.flatMap((event) => (event.type === 'receive.closed' && event.port === 'expired' ? event.id : [])),
    );
    // An event that was stored since the look must neither lose to a timeout, nor miss a wait that the store lacks yet.
    const absent = [...this.#lookedAt].flatMap(([receive, lookedTo]) => {
      const { id, topic, after } = waitOf(header, receive);
      const range = { topic, after: Math.max(after, lookedTo) };
      if (expired.has(id)) return { ...range, storedBy: toHostTime(snapshot, receive.deadline) };
      return snapshot.pending[id] && !this.#stored.has(id) ? { ...range, storedBy: Number.MAX_SAFE_INTEGER } : [];
    });
    const changes = {
      taken: [...this.#taken],
      absent,
      waits: this.#waits().filter(({ id, after }) => this.#stored.get(id) !== after),
      ended: [...this.#stored.keys()].filter((id) => !snapshot.pending[id]),
    };
    return Object.values(changes).some(({ length }) => length > 0) ? changes : undefined;
  }
}

/** Does what `stepRun` does, for a graph with a `receive`. It does no I/O either, but yields each query that it needs. */
export const stepReceiving = (run: LoadedRun, messages: Message[]): Stepping<Batch> =>
  new Receiving(run).step(messages);
