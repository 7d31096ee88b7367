import type { Json } from '@interlock/shared';
import { canonicalJson } from '../hash.ts';
import { spend } from '../work.ts';

/** A set of values under JSON equality. A look-up costs the size of the value, however many values the set holds. */
export class JsonSet {
  readonly #scalars = new Set<Json>();
  readonly #written = new Set<Json>();

  /** Adds a value, and returns false if the set had it already. */
  add(value: Json): boolean {
    const [set, key] = this.#placeOf(value);
    return set.size < set.add(key).size;
  }

  has(value: Json): boolean {
    const [set, key] = this.#placeOf(value);
    return set.has(key);
  }

  #placeOf(value: Json): [Set<Json>, Json] {
    if (typeof value !== 'object' || value === null) {
      spend(5 + (typeof value === 'string' ? value.length >> 2 : 0));
      return [this.#scalars, value];
    }
    const written = canonicalJson(value);
    spend(20 + 4 * written.length);
    return [this.#written, written];
  }
}
