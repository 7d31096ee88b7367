import type { Snapshot } from '@interlock/engine';
import type { Settlement } from '@interlock/shared';
import { closedAt, placeholderSnapshot, type RunHeader, type StoredRun } from '../store.ts';

/** What is kept of a dropped run. It is a tuple, because keys would take as much memory as the values. */
type Tombstone = [
  graphId: string,
  revision: number,
  version: number | null,
  mode: RunHeader['mode'],
  sandboxed: string[],
  inputDigest: string,
  startedAt: number,
  endedAt: number,
  ending: NonNullable<Snapshot['ending']>,
  settlement: Settlement | null,
];

/** Remembers enough of each dropped run that had an idempotency key to answer a repeat of its start. */
export class DroppedRuns {
  /** Each run's `Tombstone` by run id. It is kept as JSON, which takes a fraction of the memory of objects. */
  readonly #tombstones = new Map<string, string>();

  add({ header, snapshot, settlement }: StoredRun): void {
    const { id, graphId, revision, version = null, mode, sandboxed, inputDigest, startedAt } = header;
    if (inputDigest === undefined) return;
    const { now, status, ending = { status } } = snapshot;
    const tombstone = [graphId, revision, version, mode, sandboxed, inputDigest, startedAt, now, ending, settlement];
    this.#tombstones.set(id, JSON.stringify(tombstone));
  }

  has(runId: string): boolean {
    return this.#tombstones.has(runId);
  }

  load(id: string): StoredRun | undefined {
    const text = this.#tombstones.get(id);
    if (text === undefined) return undefined;
    const tombstone: Tombstone = JSON.parse(text);
    const [graphId, revision, version, mode, sandboxed, inputDigest, startedAt, now, ending, settlement] = tombstone;
    const labels = { graphId, revision, version: version ?? undefined, mode, sandboxed };
    return {
      header: { id, ...labels, inputDigest, startedAt, fingerprint: '', input: {} },
      version: 1,
      snapshot: placeholderSnapshot({ id, status: ending.status, startedAt, now, ending }),
      lastSeq: 0,
      wakeAt: null,
      settlement: settlement ?? undefined,
      partial: 'dropped',
    };
  }

  /** Forgets the runs whose `closedAt` is before `time`, and returns their ids. */
  prune(time: number): string[] {
    const old = [...this.#tombstones.keys()].filter((id) => {
      const run = this.load(id);
      return run && (closedAt(run.snapshot, run.settlement) ?? Infinity) < time;
    });
    for (const id of old) this.#tombstones.delete(id);
    return old;
  }
}
