/** Makes seeded random choices, so that a failure can be reproduced from its seed. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** Returns a whole number from 0 to `count - 1`. */
  below(count: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Calls one of the functions at random. */
  either<Item>(...makers: (() => Item)[]): Item {
    return this.pick(makers)();
  }

  some<Item>(items: readonly Item[], percent = 50): Item[] {
    return items.filter(() => this.chance(percent));
  }
}

/** Returns the first `count` seeds, or the range in `INTERLOCK_SEEDS=from-to` for a longer search. */
export function seeds(count: number): number[] {
  const [from = 0, to = count] = process.env.INTERLOCK_SEEDS?.split('-').map(Number) ?? [];
  return Array.from({ length: to - from }, (_, index) => from + index);
}
