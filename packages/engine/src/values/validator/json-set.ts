import type { Json } from '@interlock/shared';
import { canonicalJson } from '../hash.ts';
import { spend } from '../work.ts';

/** Values by equality as JSON. Looking one up costs as much as that value, however many the set holds. */
export class JsonSet {
  readonly #scalars = new Set<Json>();
  readonly #written = new Set<Json>();

  /** False if the set had the value already. */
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
