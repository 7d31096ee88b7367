import type { Plan } from '@interlock/engine';
import { encode } from '../encode/encode.ts';
import type { Encoding } from '../encode/encoding.ts';
import { type Answer, Solver, type Workspace } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import { TooLarge, World } from '../values/world.ts';
import { isSpeltOut } from '../witness/examples.ts';
import { findInvariants } from './invariants.ts';

const MOST_SUMMARIES = 200;

/** A plan encoded to one depth, with its solver. Close it when done. */
export class Stage {
  readonly encoding: Encoding;
  readonly solver: Solver;
  private readonly workspace: Workspace;
  /** The searches for invariants that are still to be made, by whether they ask about fields. */
  private readonly searches = [false, true];

  private constructor(workspace: Workspace, encoding: Encoding) {
    this.workspace = workspace;
    this.encoding = encoding;
    this.solver = new Solver(workspace, encoding.world.t);
  }

  /** Undefined where the encoding is too large, or the time is up. */
  static open(plan: Plan, workspace: Workspace, depth: number, mostModelCalls?: number): Stage | undefined {
    try {
      return new Stage(workspace, encode(plan, new World(depth, workspace.msLeft, mostModelCalls)));
    } catch (thrown) {
      if (thrown instanceof TooLarge) return undefined;
      throw thrown;
    }
  }

  close(): void {
    this.solver.close();
  }

  /** Ties each summary to a stronger invariant, unless there is none to look for. That is slow, so only when needed. */
  strengthen(): boolean {
    const { summaries, world } = this.encoding;
    const aboutFields = this.searches.shift();
    if (aboutFields === undefined || summaries.length === 0 || summaries.length > MOST_SUMMARIES) return false;
    const { z3, msLeft } = this.workspace;
    const reserved = msLeft() - Math.min(msLeft() / 2, this.solver.patienceMs);
    const invariants = findInvariants({ z3, msLeft: () => msLeft() - reserved }, world.t, summaries, aboutFields);
    if (invariants) this.solver.assert(invariants);
    else this.searches.length = 0;
    return invariants !== undefined;
  }

  /**
   * Whether a goal can be true. `unsat` holds for every run. `sat` has a solution that is spelt out in full, which is
   * worth a replay. `summarised` has only solutions that lean on a summary, which a greater depth may settle.
   */
  ask(goal: Term, byInduction = true): Answer | 'summarised' {
    const { solver, encoding } = this;
    const answer = solver.check([goal]);
    if (answer !== 'sat' || encoding.world.shortcuts.length === 0) return answer;
    if (solver.check([goal, isSpeltOut(encoding.world)]) === 'sat') return 'sat';
    while (byInduction && this.strengthen()) if (solver.check([goal]) === 'unsat') return 'unsat';
    return 'summarised';
  }
}
