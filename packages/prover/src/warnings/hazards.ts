// Searches for the warnings that come with an example run. The solver proposes runs, and a warning is given only if a
// replay shows the hazard. The search is bounded, so the absence of a warning is not a proof.

import type { Plan, Simulation } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import type { Encoding, Occurrence } from '../encode/encoding.ts';
import { repeatsEndRightly } from '../encode/likely-repeats.ts';
import { holdsIn } from '../smt/solver.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { Unrolling } from '../solve/unrolling.ts';
import { findExample, isFullyUnrolled } from '../witness/examples.ts';
import { counterexampleOf } from '../witness/script.ts';

/** The most warnings of one kind. Further ones appear once these are fixed. */
const MOST_WARNINGS = 10;
/** The search for one kind of hazard stops after this many solutions whose replay showed nothing. */
const MOST_MISSES = 24;
const ATTEMPTS = 3;

/** A place in the graph that may have a hazard. */
export interface Candidate {
  /** Identifies the place across depths. */
  key: string;
  /** True in the fully unrolled runs that seem to show the hazard. */
  goal: Term;
  /** True in every run that shows the hazard, however long. It decides whether a greater depth is worth trying. */
  possible: Term;
  occurrences?: Occurrence[];
  softConstraints?: Term[];
}

export interface Finding {
  /** Each key is reported once. It equals the key of the candidate at the same place, if there is one. */
  key: string;
  /** The name of the scenario that shows it. */
  title: string;
  diagnostic: Diagnostic;
}

export interface Hazard {
  candidatesIn(encoding: Encoding): Candidate[];
  findingsIn(plan: Plan, simulation: Simulation): Finding[];
}

/** Looks for one kind of hazard, at one depth after another. */
export class HazardSearch {
  readonly found = new Map<string, Diagnostic>();
  private misses = 0;
  /** The candidates whose replays showed nothing with two rounds unrolled. More rounds would not change that. */
  private readonly dismissed = new Set<string>();

  constructor(private readonly hazard: Hazard) {}

  private get hasRoom(): boolean {
    return this.found.size < MOST_WARNINGS && this.misses < MOST_MISSES;
  }

  /**
   * Searches at one depth, and returns whether a greater depth may find more. With `triesLongRuns`, solutions that use
   * a summary are replayed too. They may be real runs, since a scenario's last reply repeats.
   */
  search(unrolling: Unrolling, triesLongRuns: boolean): boolean {
    const { solver, encoding } = unrolling;
    const { ctx } = encoding;
    const candidates = this.hazard.candidatesIn(encoding).filter(({ key }) => !this.dismissed.has(key));
    const unmet = this.tryEach(unrolling, candidates, isFullyUnrolled(ctx), ATTEMPTS);
    if (ctx.approximations.length === 0) return false;
    if (triesLongRuns) this.tryEach(unrolling, unmet, TRUE, 1);
    const open = candidates.flatMap(({ key, possible }) =>
      this.found.has(key) || this.dismissed.has(key) ? [] : possible,
    );
    return this.hasRoom && solver.check([ctx.t.any(open), ctx.t.not(isFullyUnrolled(ctx))]) === 'sat';
  }

  /** Queries all candidates at once, since most graphs have no hazard. Returns those for which there is no solution. */
  private tryEach(unrolling: Unrolling, candidates: Candidate[], premise: Term, attempts: number): Candidate[] {
    const { solver, encoding } = unrolling;
    let open = candidates.filter(({ goal }) => goal !== FALSE);
    for (;;) {
      open = open.filter(({ key }) => !this.found.has(key));
      const goals = open.map(({ goal }) => goal);
      solver.load(goals);
      if (!this.hasRoom || solver.check([encoding.ctx.t.any(goals), premise]) !== 'sat') return open;
      const model = solver.model(goals);
      const met = goals.findIndex((goal) => holdsIn(model, goal));
      const [candidate] = open.splice(Math.max(0, met), 1);
      if (!candidate || this.replay(unrolling, candidate, premise, attempts)) continue;
      this.misses++;
      if (premise === TRUE || encoding.ctx.depth === 1) continue;
      // A replay that failed only because one of its calls is really a repeat says nothing about longer runs.
      if (solver.check([candidate.goal, premise, ...repeatsEndRightly(encoding)]) === 'sat')
        this.dismissed.add(candidate.key);
    }
  }

  private replay(
    { solver, encoding }: Unrolling,
    { goal, occurrences, softConstraints }: Candidate,
    premise: Term,
    attempts: number,
  ): boolean {
    const newIn = (simulation: Simulation): Finding[] =>
      this.hazard.findingsIn(encoding.plan, simulation).filter(({ key }) => !this.found.has(key));
    const example = findExample(solver, encoding, {
      name: '',
      goal: [goal, premise],
      occurrences,
      softConstraints,
      attempts,
      accept: ({ simulation }) => newIn(simulation).length > 0,
    });
    if (!example) return false;
    for (const { key, title, diagnostic } of newIn(example.simulation))
      this.found.set(key, { ...diagnostic, counterexample: { ...counterexampleOf(example), name: title } });
    return true;
  }
}
