import { copyJson, type Snapshot } from '@interlock/engine';
import { applyChanges, type Change, changesBetween, type Originals } from './patch.ts';

type Scopes = Snapshot['scopes'];
type Scope = Scopes[string];
type Fork = Scope['fork'];
type Pending = Snapshot['pending'];

/** Whether a scope waits for the first attempt of a call to leave a queue. Neither of the two changes until that is over. */
function waitsInQueue(scope: Scope, call: Pending[string] | undefined): boolean {
  if (call?.type !== 'call' || scope.pending !== call.id || scope.agent || scope.dropped) return false;
  return call.queued === true && call.attempts.length === 0;
}

/** A copy of a large snapshot as it was last stored. It finds what has changed since without looking at all of it. */
export class Baseline {
  readonly #copy: Snapshot;
  /** The scopes that were not over, each with the fork that it had. One that is over changes no more until its join. */
  #open = new Map<string, Fork>();
  /** By the id of the call, the scopes that are left out of `#open` while they wait in a queue, as most of a large batch does. */
  readonly #queued = new Map<string, [Scope, Pending[string]]>();
  readonly #originals: Originals = new WeakMap();

  constructor(snapshot: Snapshot) {
    this.#copy = copyJson(snapshot);
    this.#noteOpen(snapshot, Object.keys(snapshot.scopes));
  }

  /** Gives the changes that make the copy equal to `snapshot`, and makes them. */
  follow(snapshot: Snapshot): Change[] {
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

  /** The scopes that were open, and those that they have since begun or joined. */
  #touched(scopes: Scopes): string[] {
    const ids = new Set(this.#open.keys());
    for (const id of ids) {
      const { fork, child } = scopes[id] ?? {};
      const had = this.#copy.scopes[id]?.fork?.children ?? [];
      const has = fork?.children ?? [];
      const isSameFork = fork !== undefined && fork === this.#open.get(id);
      for (const branch of isSameFork ? has.slice(had.length) : [...had, ...has]) ids.add(branch);
      if (child !== undefined) ids.add(child);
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
