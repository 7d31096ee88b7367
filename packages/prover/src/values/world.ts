import { FALSE, type Term, Terms } from '../smt/terms.ts';
import { Texts } from './texts.ts';

const MOST_TERMS = 250_000;

/** The encoding was given up: it grew past its limit, or the time did. */
export class TooLarge extends Error {}

/** What encodings share. Two plans in one world get the same input, and the same replies at nodes of the same name. */
export class World {
  readonly t = new Terms();
  readonly texts = new Texts(this.t);
  /** How many rounds of a cycle, items of a list and calls of a specialist are spelt out before the rest is summarised. */
  readonly depth: number;
  /**
   * If set, a specialist's calls are spelt out this far, and nothing is summarised. Longer runs are then missing, so such
   * a world can give examples but can prove nothing.
   */
  readonly mostModelCalls?: number;
  /** Where one of these is true, a summary stands in for what really happens. */
  readonly shortcuts: Term[] = [];
  /** What is known of every item of some list, said of the item at an index. */
  readonly universals: ((index: Term) => Term)[] = [];
  /** The numbers that the graph spells out, of which examples are made. */
  readonly numbers = new Set<number>();
  private readonly msLeft: () => number;

  constructor(depth: number, msLeft: () => number, mostModelCalls?: number) {
    this.mostModelCalls = mostModelCalls;
    this.depth = depth;
    this.msLeft = msLeft;
  }

  shortcut(when: Term): Term {
    if (when !== FALSE) this.shortcuts.push(when);
    return when;
  }

  checkSize(): void {
    if (this.t.size > MOST_TERMS || this.msLeft() <= 0) throw new TooLarge();
  }
}
