import { copyJson, type Snapshot } from '@interlock/engine';
import { applyChanges, type Change, changesBetween, type Originals } from './patch.ts';

type Scopes = Snapshot['scopes'];
type Fork = Scopes[string]['fork'];

/** A copy of a large snapshot as it was last stored. It finds what has changed since without looking at all of it. */
export class Baseline {
  readonly #copy: Snapshot;
  /** The scopes that were not over, each with the fork that it had. One that is over changes no more until its join. */
  #open = new Map<string, Fork>();
  readonly #originals: Originals = new WeakMap();

  constructor(snapshot: Snapshot) {
    this.#copy = copyJson(snapshot);
    this.#noteOpen(snapshot.scopes, Object.keys(snapshot.scopes));
  }

  /** Gives the changes that make the copy equal to `snapshot`, and makes them. */
  follow(snapshot: Snapshot): Change[] {
    const ids = this.#touched(snapshot.scopes);
    const among = (scopes: Scopes): object => Object.fromEntries(ids.map((id) => [id, scopes[id]]));
    const changes = [
      ...changesBetween({ ...this.#copy, scopes: null }, { ...snapshot, scopes: null }),
      ...changesBetween(among(this.#copy.scopes), among(snapshot.scopes), ['scopes'], this.#originals),
    ];
    applyChanges(this.#copy, changes);
    this.#noteOpen(snapshot.scopes, ids);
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

  #noteOpen(scopes: Scopes, ids: string[]): void {
    const open = ids.flatMap((id) => scopes[id] ?? []).filter(({ result }) => !result);
    this.#open = new Map(open.map(({ id, fork }) => [id, fork]));
  }
}
