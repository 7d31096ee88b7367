import type { Plan } from '@interlock/engine';
import type { Script } from '../cover/trial.ts';
import { encode } from '../encode/encode.ts';
import type { Encoding } from '../encode/encoding.ts';
import { holdsIn, type Workspace } from '../smt/solver.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { Stage } from '../solve/unrolling.ts';
import { equalValues } from '../values/lists.ts';
import { TooLarge } from '../values/world.ts';
import { findExample, isSpeltOut } from '../witness/examples.ts';
import { play } from '../witness/script.ts';
import type { Pair, Probe } from './probes.ts';
import { renamedAlike } from './renames.ts';

/** Both graphs get the same reply at a node's first visit, its second and so on, so the longer list serves both. */
function joined(old: Script, present: Script): Script {
  const replies = new Map(Object.entries(present.replies ?? {}));
  for (const [key, list] of Object.entries(old.replies ?? {}))
    if (list.length > (replies.get(key)?.length ?? 0)) replies.set(key, list);
  return { input: present.input, replies: Object.fromEntries(replies) };
}

/** Two graphs side by side in one solver, with the same input and replies. Close it when done. */
export class Search {
  readonly pair: Pair;
  /** Some question was left without an answer. */
  gaveUp = false;
  private readonly stage: Stage;
  /** The new graph's encoding, with all that either graph asks of the world. */
  private readonly both: Encoding;
  private readonly premises: Term[];

  private constructor(stage: Stage, old: Encoding) {
    const { encoding: present } = stage;
    const { world } = present;
    this.stage = stage;
    this.pair = [old, present];
    this.both = {
      ...present,
      exchanges: [...present.exchanges, ...old.exchanges],
      endings: [...present.endings, ...old.endings],
      repeats: () => new Map([...present.repeats(), ...old.repeats()]),
    };
    // An input whose schema was edited is an unknown of its own in each graph.
    const edited = present.plan.graph.inputs.filter((name) => {
      const [was, is] = this.pair.map(({ plan }) => JSON.stringify(plan.graph.state[name]));
      return old.plan.graph.inputs.includes(name) && was !== is;
    });
    const alike = edited.map((name) =>
      equalValues(world, old.input.value.member(name), present.input.value.member(name)),
    );
    const ties = [...alike, renamedAlike(old, present)].filter((tie) => this.isPossible([tie]));
    this.premises = [isSpeltOut(world), ...ties];
  }

  /** Undefined where the encodings are too large, or the time is up. */
  static open(old: Plan, present: Plan, workspace: Workspace, depth: number): Search | undefined {
    const stage = Stage.open(present, workspace, depth);
    if (!stage) return undefined;
    // One hard question must leave time for the others.
    stage.solver.patienceMs = workspace.msLeft() / 8;
    try {
      return new Search(stage, encode(old, stage.encoding.world));
    } catch (thrown) {
      stage.close();
      if (thrown instanceof TooLarge) return undefined;
      throw thrown;
    }
  }

  /** Whether a greater depth would spell out more. */
  get hasSummaries(): boolean {
    return this.both.world.shortcuts.length > 0;
  }

  close(): void {
    this.stage.close();
  }

  /** True only where no pair of runs, of any length, makes `goal` true. */
  isImpossible(goal: Term): boolean {
    return this.stage.solver.check([goal]) === 'unsat';
  }

  /**
   * Gives `accept` a script for each probe that has one, for as long as `isWanted`. One script often answers several
   * probes, and then the others are not asked.
   */
  look(probes: Probe[], accept: (script: Script) => boolean, isWanted: () => boolean): void {
    const { solver } = this.stage;
    const [old, present] = this.pair;
    const open = new Map(probes.map((probe) => [probe.goal, probe]));
    open.delete(FALSE);
    for (const { goal, wish = TRUE } of open.values()) {
      open.delete(goal);
      if (!isWanted()) return;
      const wanted = [wish, TRUE].map((also) => [...this.premises, goal, also]).find((terms) => this.isPossible(terms));
      if (!wanted) continue;
      findExample(solver, this.both, {
        name: '',
        goal: wanted,
        watched: [...open.keys()],
        attempts: wanted.includes(wish) ? 2 : 1,
        accept(_, model): boolean {
          if (!accept(joined(play(old, model, '').scenario, play(present, model, '').scenario))) return false;
          for (const other of open.keys()) if (holdsIn(model, other)) open.delete(other);
          return true;
        },
      });
    }
  }

  private isPossible(terms: Term[]): boolean {
    const answer = this.stage.solver.check(terms);
    this.gaveUp ||= answer === 'unknown';
    return answer === 'sat';
  }
}
