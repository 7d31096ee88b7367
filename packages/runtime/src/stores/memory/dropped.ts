import type { Snapshot } from '@interlock/engine';
import type { Settlement } from '@interlock/shared';
import { bareSnapshot, closedAt, type RunHeader, type StoredRun } from '../store.ts';

/** A list, since the names of its members would take as much room as their values. */
type Remains = [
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

/** What the memory store keeps of the dropped runs that had an idempotency key: enough to answer a repeat of their start. */
export class DroppedRuns {
  /** Run → its `Remains` as JSON, which takes a fraction of the objects' memory. */
  readonly #remains = new Map<string, string>();

  add({ header, snapshot, settlement }: StoredRun): void {
    const { id, graphId, revision, version = null, mode, sandboxed, inputDigest, startedAt } = header;
    if (inputDigest === undefined) return;
    const { now, status, ending = { status } } = snapshot;
    const remains = [graphId, revision, version, mode, sandboxed, inputDigest, startedAt, now, ending, settlement];
    this.#remains.set(id, JSON.stringify(remains));
  }

  has(runId: string): boolean {
    return this.#remains.has(runId);
  }

  load(id: string): StoredRun | undefined {
    const text = this.#remains.get(id);
    if (text === undefined) return undefined;
    const remains: Remains = JSON.parse(text);
    const [graphId, revision, version, mode, sandboxed, inputDigest, startedAt, now, ending, settlement] = remains;
    const labels = { graphId, revision, version: version ?? undefined, mode, sandboxed };
    return {
      header: { id, ...labels, inputDigest, startedAt, fingerprint: '', input: {} },
      version: 1,
      snapshot: bareSnapshot({ id, status: ending.status, startedAt, now, ending }),
      lastSeq: 0,
      wakeAt: null,
      settlement: settlement ?? undefined,
      partial: 'dropped',
    };
  }

  /** Forgets the runs whose `closedAt` is before `time`, and gives their ids. */
  prune(time: number): string[] {
    const old = [...this.#remains.keys()].filter((id) => {
      const run = this.load(id);
      return run && (closedAt(run.snapshot, run.settlement) ?? Infinity) < time;
    });
    for (const id of old) this.#remains.delete(id);
    return old;
  }
}
