// The search for warnings that come with a run. The solver proposes runs, and only what a replay shows is reported.
import type { Plan, Simulation } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import type { Encoding, Site } from '../encode/encoding.ts';
import { holdsIn } from '../smt/solver.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { Stage } from '../solve/unrolling.ts';
import { findExample, isSpeltOut } from '../witness/examples.ts';
import { counterexampleOf } from '../witness/script.ts';

/** More warnings of one kind show once these are mended. */
const MOST_WARNINGS = 10;
/** Goals of one kind whose runs may fail to show anything, before the search is given up. */
const MOST_MISSES = 24;
const ATTEMPTS = 3;

/** A place at which a hazard may lie. */
export interface Suspect {
  /** The same for the same place at every depth. */
  key: string;
  /** True in the runs that are spelt out in full and seem to show it. */
  goal: Term;
  /** True in every run that shows it, however long. */
  possible: Term;
  sites?: Site[];
  wishes?: Term[];
}

export interface Finding {
  /** A key is reported once. It is that of the suspect at this place, if there is one. */
  key: string;
  /** The name of the scenario that shows it. */
  title: string;
  diagnostic: Diagnostic;
}

export interface Hazard {
  suspectsIn(encoding: Encoding): Suspect[];
  findingsIn(plan: Plan, simulation: Simulation): Finding[];
}

/** Looks for one kind of hazard, at one depth after another. */
export class HazardSearch {
  readonly found = new Map<string, Diagnostic>();
  private readonly hazard: Hazard;
  private misses = 0;
  /** The suspects whose runs showed nothing, although a second round was spelt out. More rounds would not change that. */
  private readonly dismissed = new Set<string>();

  constructor(hazard: Hazard) {
    this.hazard = hazard;
  }

  private get hasRoom(): boolean {
    return this.found.size < MOST_WARNINGS && this.misses < MOST_MISSES;
  }

  /**
   * Says whether a greater depth may find more. With `triesLongRuns`, a solution that leans on a summary is replayed as
   * well: it may still be a run, since a scenario's last reply repeats.
   */
  search(stage: Stage, triesLongRuns: boolean): boolean {
    const { solver, encoding } = stage;
    const { world } = encoding;
    const suspects = this.hazard.suspectsIn(encoding).filter(({ key }) => !this.dismissed.has(key));
    const unmet = this.tryEach(stage, suspects, isSpeltOut(world), ATTEMPTS);
    if (world.shortcuts.length === 0) return false;
    if (triesLongRuns) this.tryEach(stage, unmet, TRUE, 1);
    const open = suspects.flatMap(({ key, possible }) =>
      this.found.has(key) || this.dismissed.has(key) ? [] : possible,
    );
    return this.hasRoom && solver.check([world.t.any(open), world.t.not(isSpeltOut(world))]) === 'sat';
  }

  /** Asks about all the suspects at once, since most graphs have no hazard. Gives those for which there is no solution. */
  private tryEach(stage: Stage, suspects: Suspect[], premise: Term, attempts: number): Suspect[] {
    const { solver, encoding } = stage;
    let open = suspects.filter(({ goal }) => goal !== FALSE);
    for (;;) {
      open = open.filter(({ key }) => !this.found.has(key));
      const goals = open.map(({ goal }) => goal);
      solver.load(goals);
      if (!this.hasRoom || solver.check([encoding.world.t.any(goals), premise]) !== 'sat') return open;
      const model = solver.model(goals);
      const [suspect] = open.splice(
        Math.max(
          0,
          goals.findIndex((goal) => holdsIn(model, goal)),
        ),
        1,
      );
      if (!suspect || this.replay(stage, suspect, premise, attempts)) continue;
      this.misses++;
      if (premise === TRUE || encoding.world.depth === 1) continue;
      // A run that failed only because a call in it is really a repeat says nothing about longer runs.
      const repeatsEndRightly = [...encoding.repeats().values()].map(({ endsAsItMust }) => endsAsItMust);
      if (solver.check([suspect.goal, premise, ...repeatsEndRightly]) === 'sat') this.dismissed.add(suspect.key);
    }
  }

  private replay(
    { solver, encoding }: Stage,
    { goal, sites, wishes }: Suspect,
    premise: Term,
    attempts: number,
  ): boolean {
    const newIn = (simulation: Simulation): Finding[] =>
      this.hazard.findingsIn(encoding.plan, simulation).filter(({ key }) => !this.found.has(key));
    const example = findExample(solver, encoding, {
      name: '',
      goal: [goal, premise],
      sites,
      wishes,
      attempts,
      accept: ({ simulation }) => newIn(simulation).length > 0,
    });
    if (!example) return false;
    for (const { key, title, diagnostic } of newIn(example.simulation))
      this.found.set(key, { ...diagnostic, counterexample: { ...counterexampleOf(example), name: title } });
    return true;
  }
}
