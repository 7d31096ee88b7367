import { edgeCoverage, type Plan, runScenario } from '@interlock/engine';
import type { RunResult } from '@interlock/shared';
import type { AnalysisStore } from './analysis.ts';
import type { Scheduler } from './scheduler.ts';
import { Store } from './store.ts';

export interface Verdict {
  name: string;
  passed: boolean;
  failures: string[];
  result: RunResult;
}

/** The nodes and edges of the root graph that the scenarios reach. */
export interface Coverage {
  entered: Set<string>;
  /** Each edge is named `from.port`, where the port may be `*`. */
  taken: Set<string>;
  /** How many edges there are in all. */
  edges: number;
}

interface ScenarioState {
  /** The plan that the scenarios were run on. */
  plan?: Plan;
  verdicts: Verdict[];
  coverage?: Coverage;
  /** The coverage that is painted on the canvas, if any. */
  painted?: Coverage;
}

/** This pause is longer than the usual gap between two keystrokes. */
const PAUSE_MS = 200;
const SLICE_MS = 8;

/** Runs the document's scenarios whenever the edits pause, a few milliseconds at a time. */
export class ScenarioStore extends Store<ScenarioState> {
  constructor(
    analysis: AnalysisStore,
    private readonly scheduler: Scheduler,
  ) {
    super({ verdicts: [] });
    analysis.watchPlan((plan) => {
      scheduler.cancel();
      if (plan) scheduler.after(PAUSE_MS, () => this.#runAll(plan));
      else this.set({ plan, verdicts: [], coverage: undefined });
    });
  }

  paintCoverage = (painted: Coverage | undefined): void => this.set({ painted });

  #runAll(plan: Plan): void {
    const verdicts: Verdict[] = [];
    const coverage: Coverage = { entered: new Set(), taken: new Set(), edges: edgeCoverage(plan, []).total };
    const runSlice = (): void => {
      const deadline = performance.now() + SLICE_MS;
      for (const scenario of plan.graph.scenarios.slice(verdicts.length)) {
        if (performance.now() > deadline) {
          this.scheduler.after(0, runSlice);
          return;
        }
        const { events, ...verdict } = runScenario(plan, scenario);
        verdicts.push(verdict);
        for (const node of verdict.result.entered) coverage.entered.add(node);
        for (const edge of edgeCoverage(plan, [events]).taken) coverage.taken.add(edge);
      }
      this.set({ plan, verdicts, coverage });
    };
    runSlice();
  }
}
