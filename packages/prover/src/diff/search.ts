import type { Plan } from '@interlock/engine';
import type { Script } from '../cover/trial.ts';
import { encode } from '../encode/encode.ts';
import type { Encoding } from '../encode/encoding.ts';
import { holdsIn, type Model, type Resources } from '../smt/solver.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { Unrolling } from '../solve/unrolling.ts';
import { TooLarge } from '../values/context.ts';
import { equalValues } from '../values/lists.ts';
import { findExample, isFullyUnrolled } from '../witness/examples.ts';
import { termsOf, unfold } from '../witness/read-value.ts';
import { replaySolution } from '../witness/script.ts';
import type { Pair, Probe } from './probes.ts';
import { renamedAlike } from './renames.ts';

/** Adds `other` to a script. Both graphs get the same reply at a node's nth visit, so the longer list serves both. */
function joined(other: Script, script: Script): Script {
  const replies = new Map(Object.entries(script.replies ?? {}));
  for (const [key, list] of Object.entries(other.replies ?? {}))
    if (list.length > (replies.get(key)?.length ?? 0)) replies.set(key, list);
  return { ...other, ...script, replies: Object.fromEntries(replies) };
}

/** Two graphs side by side in one solver, with the same input and replies. Close it when done. */
export class PairSearch {
  readonly pair: Pair;
  /** Whether any query went unanswered. */
  gaveUp = false;
  /** The new graph's encoding, extended with the old graph's exchanges, endings and repeats. */
  private readonly both: Encoding;
  private readonly premises: Term[];

  private constructor(
    private readonly unrolling: Unrolling,
    old: Encoding,
  ) {
    const { encoding: present } = unrolling;
    const { ctx } = present;
    this.pair = [old, present];
    this.both = {
      ...present,
      start: present.start ?? old.start,
      exchanges: [...present.exchanges, ...old.exchanges],
      endings: [...present.endings, ...old.endings],
      repeats: () => new Map([...present.repeats(), ...old.repeats()]),
    };
    // An input whose schema was edited has separate variables in each graph, so they are tied together here.
    const edited = present.plan.graph.inputs.filter((name) => {
      const [was, is] = this.pair.map(({ plan }) => JSON.stringify(plan.graph.state[name]));
      return old.plan.graph.inputs.includes(name) && was !== is;
    });
    const alike = edited.map((name) =>
      equalValues(ctx, old.input.value.member(name), present.input.value.member(name)),
    );
    const ties = [...alike, renamedAlike(old, present)].filter((tie) => this.isPossible([tie]));
    this.premises = [isFullyUnrolled(ctx), ...ties];
  }

  /** Encodes both graphs. Returns undefined if the encodings are too large or the time is up. */
  static open(old: Plan, present: Plan, resources: Resources, depth: number): PairSearch | undefined {
    const unrolling = Unrolling.open(present, resources, depth);
    if (!unrolling) return undefined;
    // One hard query must leave time for the others.
    unrolling.solver.queryTimeoutMs = resources.msLeft() / 8;
    try {
      return new PairSearch(unrolling, encode(old, unrolling.encoding.ctx));
    } catch (thrown) {
      unrolling.close();
      if (thrown instanceof TooLarge) return undefined;
      throw thrown;
    }
  }

  /** Whether a greater depth would unroll more. */
  get hasSummaries(): boolean {
    return this.both.ctx.approximations.length > 0;
  }

  close(): void {
    this.unrolling.close();
  }

  /** Returns true only if no pair of runs, of any length, makes `goal` true. */
  isImpossible(goal: Term): boolean {
    return this.unrolling.solver.check([goal]) === 'unsat';
  }

  /**
   * Gives `accept` a script for each probe that has one, for as long as `isWanted`. One script often answers several
   * probes, and then the others are not asked.
   */
  look(probes: Probe[], accept: (script: Script) => boolean, isWanted: () => boolean): void {
    const { solver } = this.unrolling;
    const [old, present] = this.pair;
    const open = new Map(probes.map((probe) => [probe.goal, probe]));
    open.delete(FALSE);
    const oldInput = unfold({ unknown: old.input }).flatMap(({ unknown }) => termsOf(unknown));
    for (const { goal, softConstraint = TRUE } of open.values()) {
      open.delete(goal);
      if (!isWanted()) return;
      const wanted = [softConstraint, TRUE]
        .map((also) => [...this.premises, goal, also])
        .find((terms) => this.isPossible(terms));
      if (!wanted) continue;
      findExample(solver, this.both, {
        name: '',
        goal: wanted,
        watched: [...open.keys(), ...oldInput],
        attempts: wanted.includes(softConstraint) ? 2 : 1,
        accept(_, model): boolean {
          const [was, is] = [replaySolution(old, model, '').scenario, replaySolution(present, model, '').scenario];
          // A graph's script has the solution's values only where that graph reads them, so each goes first in turn.
          if (!accept(joined(was, is)) && !accept(joined(is, was))) return false;
          for (const other of open.keys()) if (holdsIn(model, other)) open.delete(other);
          return true;
        },
      });
    }
  }

  /** Returns true only if no pair of runs that is fully unrolled makes all of `terms` true. */
  excludes(terms: Term[]): boolean {
    return this.unrolling.solver.check([...this.premises, ...terms]) === 'unsat';
  }

  /** Whether a pair of runs is found that makes all of `terms` true. */
  allows(terms: Term[]): boolean {
    return this.unrolling.solver.check([...this.premises, ...terms]) === 'sat';
  }

  /** Returns the values of `watched` in a pair of runs that makes all of `terms` true. */
  solve(terms: Term[], watched: Term[]): Model | undefined {
    const { solver } = this.unrolling;
    solver.load(watched);
    return this.allows(terms) ? solver.model(watched) : undefined;
  }

  private isPossible(terms: Term[]): boolean {
    const answer = this.unrolling.solver.check(terms);
    this.gaveUp ||= answer === 'unknown';
    return answer === 'sat';
  }
}
