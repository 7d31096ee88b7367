import { copyJson } from '@interlock/engine';
import {
  type IncomingChanges,
  type IncomingEvents,
  type NewEvent,
  type StoredEvent,
  topicOf,
  type Wait,
} from '../incoming.ts';
import type { RunHeader, RunRef } from '../store.ts';

/** Groups of values, which leaves no empty group behind. Each group keeps the order in which it was filled. */
class Groups<Key, Value> {
  readonly byName = new Map<string, Map<Key, Value>>();

  values(name: string): Value[] {
    return [...(this.byName.get(name)?.values() ?? [])];
  }

  set(name: string, key: Key, value: Value): void {
    this.byName.set(name, (this.byName.get(name) ?? new Map()).set(key, value));
  }

  delete(name: string, key: Key): void {
    const group = this.byName.get(name);
    if (group?.delete(key) && group.size === 0) this.byName.delete(name);
  }
}

export class MemoryIncomingEvents implements IncomingEvents {
  /** Every event that is kept, oldest first, by its mode, name and id. */
  readonly #kept = new Map<string, Pick<StoredEvent, 'position' | 'topic' | 'storedAt'>>();
  readonly #untaken = new Map<number, StoredEvent>();
  readonly #untakenByTopic = new Groups<number, StoredEvent>();
  /** The topic of each wait, by its run's id and its own. */
  readonly #topics = new Map<string, string>();
  readonly #waitsByTopic = new Groups<string, Wait & { runId: string }>();
  readonly #unfinished: () => RunHeader[];
  readonly #refOf: (runId: string) => RunRef | undefined;
  #latest = 0;

  constructor(unfinished: () => RunHeader[], refOf: (runId: string) => RunRef | undefined) {
    this.#unfinished = unfinished;
    this.#refOf = refOf;
  }

  async add({ mode, name, key, id, value, by }: NewEvent): Promise<boolean> {
    const identity = JSON.stringify([mode, name, id]);
    if (this.#kept.has(identity)) return false;
    const place = { position: ++this.#latest, topic: topicOf(mode, name, key), storedAt: Date.now() };
    const event = copyJson({ ...place, id, value, by });
    this.#kept.set(identity, place);
    this.#untaken.set(place.position, event);
    this.#untakenByTopic.set(place.topic, place.position, event);
    return true;
  }

  async latest(before?: number): Promise<number> {
    if (before === undefined) return this.#latest;
    return [...this.#kept.values()].findLast(({ storedAt }) => storedAt < before)?.position ?? 0;
  }

  untaken(topics: string[], after: number, limit: number): StoredEvent[] {
    const events = topics.flatMap((topic) => this.#untakenAfter(topic, after));
    return copyJson(events.sort((one, other) => one.position - other.position).slice(0, limit));
  }

  async ready(topic?: string): Promise<RunRef[]> {
    const topics = topic === undefined ? [...this.#untakenByTopic.byName.keys()] : [topic];
    const waits = topics.flatMap((one) => {
      const newest = this.#untakenByTopic.values(one).at(-1)?.position ?? 0;
      return this.#waitsByTopic.values(one).filter(({ after }) => after < newest);
    });
    return [...new Set(waits.map(({ runId }) => runId))].flatMap((runId) => this.#refOf(runId) ?? []);
  }

  async prune(time: number): Promise<void> {
    const before = this.#unfinished().reduce((earliest, { startedAt }) => Math.min(earliest, startedAt), time);
    for (const [identity, { position, storedAt }] of this.#kept) {
      if (storedAt >= before) continue;
      this.#kept.delete(identity);
      this.#remove(position);
    }
  }

  /** Applies a commit's changes. Returns false, and changes nothing, if they are out of date. */
  apply(runId: string, { taken, absent, waits, ended }: IncomingChanges): boolean {
    const isPresent = ({ topic, after, storedBy }: IncomingChanges['absent'][number]): boolean =>
      this.#untakenAfter(topic, after).some(({ storedAt }) => storedAt <= storedBy);
    if (!taken.every((position) => this.#untaken.has(position)) || absent.some(isPresent)) return false;
    for (const position of taken) this.#remove(position);
    for (const id of ended) {
      const name = `${runId} ${id}`;
      this.#waitsByTopic.delete(this.#topics.get(name) ?? '', name);
      this.#topics.delete(name);
    }
    for (const wait of waits) {
      const name = `${runId} ${wait.id}`;
      this.#topics.set(name, wait.topic);
      this.#waitsByTopic.set(wait.topic, name, { ...wait, runId });
    }
    return true;
  }

  #untakenAfter(topic: string, after: number): StoredEvent[] {
    return this.#untakenByTopic.values(topic).filter(({ position }) => position > after);
  }

  #remove(position: number): void {
    this.#untakenByTopic.delete(this.#untaken.get(position)?.topic ?? '', position);
    this.#untaken.delete(position);
  }
}
