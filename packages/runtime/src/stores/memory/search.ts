import type { RunEvent } from '@interlock/shared';
import { searchTermsOf, termOf } from '../search-terms.ts';

/** Indexes runs by their terms. It catches up only when it is searched, so a service that never searches pays nothing. */
export class SearchIndex<Run extends { events: RunEvent[] }> {
  readonly #byTerm = new Map<string, Set<Run>>();
  readonly #termsOf = new Map<Run, string[]>();
  readonly #changed = new Set<Run>();

  noteChange(run: Run): void {
    this.#changed.add(run);
  }

  remove(run: Run | undefined): void {
    if (!run) return;
    for (const term of this.#termsOf.get(run) ?? []) {
      const runs = this.#byTerm.get(term);
      if (runs?.delete(run) && runs.size === 0) this.#byTerm.delete(term);
    }
    this.#termsOf.delete(run);
    this.#changed.delete(run);
  }

  find(value: string): Run[] {
    for (const run of this.#changed) {
      const terms = searchTermsOf(run.events);
      this.#termsOf.set(run, terms);
      for (const term of terms) this.#byTerm.set(term, (this.#byTerm.get(term) ?? new Set()).add(run));
    }
    this.#changed.clear();
    return [...(this.#byTerm.get(termOf(value)) ?? [])];
  }
}
