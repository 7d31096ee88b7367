import { copyJson, type Snapshot } from '@interlock/engine';
import { applyChanges, type Change, changesBetween, type Originals } from './patch.ts';

type Scopes = Snapshot['scopes'];
type Scope = Scopes[string];
type Fork = Scope['fork'];
type Pending = Snapshot['pending'];

/**
 * Whether a scope waits for a call whose first attempt is still queued. Neither changes until the call leaves the
 * queue.
 */
function waitsInQueue(scope: Scope, call: Pending[string] | undefined): boolean {
  if (call?.type !== 'call' || scope.pending !== call.id || scope.agent || scope.dropped) return false;
  return call.queued === true && call.attempts.length === 0;
}

/** A copy of a large snapshot as it was last stored. It finds what has changed without comparing all of it. */
export class Baseline {
  readonly #copy: Snapshot;
  /**
   * The scopes that had not ended, each with its fork at the time. An ended scope does not change until it is joined.
   */
  #open = new Map<string, Fork>();
  /**
   * The scopes that wait in a queue, by the id of their call. They are left out of `#open`, since most of a large batch
   * waits.
   */
  readonly #queued = new Map<string, [Scope, Pending[string]]>();
  readonly #originals: Originals = new WeakMap();

  constructor(snapshot: Snapshot) {
    this.#copy = copyJson(snapshot);
    this.#noteOpen(snapshot, Object.keys(snapshot.scopes));
  }

  /** Returns the changes from the copy to `snapshot`, and applies them to the copy. */
  update(snapshot: Snapshot): Change[] {
    for (const [id, [scope, call]] of this.#queued) {
      if (waitsInQueue(scope, call)) continue;
      this.#queued.delete(id);
      this.#open.set(scope.id, undefined);
    }
    const ids = this.#touched(snapshot.scopes);
    const notQueued = (pending: Pending): object =>
      Object.fromEntries(
        Object.keys(pending)
          .filter((id) => !this.#queued.has(id))
          .map((id) => [id, pending[id]]),
      );
    const apart = { scopes: null, pending: null };
    const among = (scopes: Scopes): object => Object.fromEntries(ids.map((id) => [id, scopes[id]]));
    const changes = [
      ...changesBetween({ ...this.#copy, ...apart }, { ...snapshot, ...apart }),
      ...changesBetween(notQueued(this.#copy.pending), notQueued(snapshot.pending), ['pending']),
      ...changesBetween(among(this.#copy.scopes), among(snapshot.scopes), ['scopes'], this.#originals),
    ];
    applyChanges(this.#copy, changes);
    this.#noteOpen(snapshot, ids);
    return changes;
  }

  /**
   * Returns the scopes that may have changed: those that were open, and those that they have since started or joined.
   */
  #touched(scopes: Scopes): string[] {
    const ids = new Set(this.#open.keys());
    for (const id of ids) {
      const { fork, child, undoScope } = scopes[id] ?? {};
      const had = this.#copy.scopes[id]?.fork?.children ?? [];
      const has = fork?.children ?? [];
      const isSameFork = fork !== undefined && fork === this.#open.get(id);
      for (const branch of isSameFork ? has.slice(had.length) : [...had, ...has]) ids.add(branch);
      if (child !== undefined) ids.add(child);
      if (undoScope !== undefined) ids.add(undoScope);
    }
    return [...ids];
  }

  #noteOpen({ scopes, pending }: Snapshot, ids: string[]): void {
    this.#open = new Map();
    for (const scope of ids.flatMap((id) => scopes[id] ?? []).filter(({ result }) => !result)) {
      const call = pending[scope.pending ?? ''];
      if (call && waitsInQueue(scope, call)) this.#queued.set(call.id, [scope, call]);
      else this.#open.set(scope.id, scope.fork);
    }
  }
}
