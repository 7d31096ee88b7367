import type { Plan } from '@interlock/engine';
import { encode } from '../encode/encode.ts';
import type { Encoding } from '../encode/encoding.ts';
import { type Answer, Solver, type Workspace } from '../smt/solver.ts';
import { type Term, TRUE } from '../smt/terms.ts';
import { TooLarge, World } from '../values/world.ts';
import { isSpeltOut } from '../witness/examples.ts';
import { findInvariants } from './invariants.ts';

/** Each is tried where the one before leaves a question open. */
export const DEPTHS = [1, 2, 4, 8, 24, 64, 200];

const MOST_SUMMARIES = 200;

/** A plan encoded to one depth, with its solver. Close it when done. */
export class Stage {
  readonly encoding: Encoding;
  readonly solver: Solver;
  private readonly workspace: Workspace;
  private invariants: Term | undefined;

  private constructor(workspace: Workspace, encoding: Encoding) {
    this.workspace = workspace;
    this.encoding = encoding;
    this.solver = new Solver(workspace, encoding.world.t);
  }

  /** Undefined where the encoding is too large, or the time is up. */
  static open(plan: Plan, workspace: Workspace, depth: number): Stage | undefined {
    try {
      return new Stage(workspace, encode(plan, new World(depth, workspace.msLeft)));
    } catch (thrown) {
      if (thrown instanceof TooLarge) return undefined;
      throw thrown;
    }
  }

  close(): void {
    this.solver.close();
  }

  /** Ties each summary to its invariant, and says whether that is news. They take a search, so only when needed. */
  strengthen(): boolean {
    const { summaries, world } = this.encoding;
    if (this.invariants || summaries.length === 0 || summaries.length > MOST_SUMMARIES) return false;
    const { z3, msLeft } = this.workspace;
    const reserved = msLeft() - Math.min(msLeft() / 2, this.solver.patienceMs);
    this.invariants = findInvariants({ z3, msLeft: () => msLeft() - reserved }, world.t, summaries) ?? TRUE;
    this.solver.assert(this.invariants);
    return this.invariants !== TRUE;
  }

  /**
   * Whether a goal can be true. `unsat` holds for every run. `sat` has a solution that is spelt out in full, which is
   * worth a replay. `summarised` has only solutions that lean on a summary, which a greater depth may settle.
   */
  ask(goal: Term): Answer | 'summarised' {
    const { solver, encoding } = this;
    const answer = solver.check([goal]);
    if (answer !== 'sat' || encoding.world.shortcuts.length === 0) return answer;
    if (solver.check([goal, isSpeltOut(encoding.world)]) === 'sat') return 'sat';
    return this.strengthen() && solver.check([goal]) === 'unsat' ? 'unsat' : 'summarised';
  }
}
