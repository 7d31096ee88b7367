import type { Plan } from '@interlock/engine';
import { encode } from '../encode/encode.ts';
import type { Encoding } from '../encode/encoding.ts';
import { type Answer, type Resources, Solver, shareOf } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import { SymbolicContext, TooLarge } from '../values/context.ts';
import { isFullyUnrolled } from '../witness/examples.ts';
import { findInvariants } from './invariants.ts';

const MOST_SUMMARIES = 200;

/** A plan that is encoded with its loops unrolled to one depth, together with its solver. Close it when done. */
export class Unrolling {
  readonly solver: Solver;
  /** The invariant searches that are still to run: first without predicates about fields, and then with them. */
  private readonly searches = [false, true];

  private constructor(
    private readonly resources: Resources,
    readonly encoding: Encoding,
  ) {
    this.solver = new Solver(resources, encoding.ctx.t);
  }

  /** Encodes a plan. Returns undefined if the encoding is too large or the time is up. */
  static open(plan: Plan, resources: Resources, depth: number, mostModelCalls?: number): Unrolling | undefined {
    try {
      return new Unrolling(resources, encode(plan, new SymbolicContext(depth, resources.msLeft, mostModelCalls)));
    } catch (thrown) {
      if (thrown instanceof TooLarge) return undefined;
      throw thrown;
    }
  }

  close(): void {
    this.solver.close();
  }

  /** Runs the next invariant search, which is slow, and asserts its result. Returns false if it adds nothing. */
  strengthen(): boolean {
    const { summaries, ctx } = this.encoding;
    const aboutFields = this.searches.shift();
    if (aboutFields === undefined || summaries.length === 0 || summaries.length > MOST_SUMMARIES) return false;
    const share = shareOf(this.resources, this.solver.queryTimeoutMs);
    const invariants = findInvariants(share, ctx.t, summaries, aboutFields);
    if (invariants) this.solver.assert(invariants);
    else this.searches.length = 0;
    return invariants !== undefined;
  }

  /**
   * Decides whether a goal can be true. `unsat` means that it is true in no run of any length. `sat` means that a fully
   * unrolled solution exists, which is worth replaying. `summarised` means that every solution found uses a summary, so
   * a greater depth may decide it.
   */
  ask(goal: Term, byInduction = true): Answer | 'summarised' {
    const { solver, encoding } = this;
    const answer = solver.check([goal]);
    if (answer !== 'sat' || encoding.ctx.approximations.length === 0) return answer;
    if (solver.check([goal, isFullyUnrolled(encoding.ctx)]) === 'sat') return 'sat';
    while (byInduction && this.strengthen()) if (solver.check([goal]) === 'unsat') return 'unsat';
    return 'summarised';
  }
}
