import { FALSE, type Term, Terms } from '../smt/terms.ts';
import { Texts } from './texts.ts';

const MOST_TERMS = 250_000;

/** Thrown when an encoding exceeds its size limit or runs out of time. */
export class TooLarge extends Error {}

/**
 * The terms and settings of an encoding. Two plans that are encoded in one context get the same input, and the same
 * replies at nodes of the same name, which is how `diff` compares them.
 */
export class SymbolicContext {
  readonly t = new Terms();
  readonly texts = new Texts(this.t);
  /** Each of these conditions is true in the runs that go beyond the unrolled part, and so are only approximated. */
  readonly approximations: Term[] = [];
  /** Facts that hold for every item of some list. Each function states its fact for the item at an index. */
  readonly universals: ((index: Term) => Term)[] = [];
  /** The number literals in the graph. Examples prefer these values. */
  readonly numbers = new Set<number>();

  constructor(
    /** How many rounds of a cycle, items of a list and calls of a specialist are unrolled. The rest is summarised. */
    readonly depth: number,
    private readonly msLeft: () => number,
    /**
     * If this is set, a specialist's calls are unrolled this far and nothing is summarised. Longer runs are then
     * missing from the formula, so such a context can find examples but must never be used for a proof.
     */
    readonly mostModelCalls?: number,
  ) {}

  approximate(when: Term): Term {
    if (when !== FALSE) this.approximations.push(when);
    return when;
  }

  checkSize(): void {
    if (this.t.size > MOST_TERMS || this.msLeft() <= 0) throw new TooLarge();
  }
}
