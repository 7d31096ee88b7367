import { edgeCoverage, type Plan, runScenario } from '@interlock/engine';
import type { RunResult } from '@interlock/shared';
import type { AnalysisStore } from './analysis.ts';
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
  #timer?: ReturnType<typeof setTimeout>;

  constructor(analysis: AnalysisStore) {
    super({ verdicts: [] });
    analysis.watchPlan((plan) => {
      clearTimeout(this.#timer);
      if (plan) this.#timer = setTimeout(() => this.#runAll(plan), PAUSE_MS);
      else this.set({ plan, verdicts: [], coverage: undefined });
    });
  }

  paintCoverage = (painted: Coverage | undefined): void => this.set({ painted });

  dispose(): void {
    clearTimeout(this.#timer);
  }

  #runAll(plan: Plan): void {
    const verdicts: Verdict[] = [];
    const coverage: Coverage = { entered: new Set(), taken: new Set(), edges: edgeCoverage(plan, []).total };
    const runSlice = (): void => {
      const deadline = performance.now() + SLICE_MS;
      for (let next = plan.graph.scenarios[verdicts.length]; next; next = plan.graph.scenarios[verdicts.length]) {
        if (performance.now() > deadline) {
          this.#timer = setTimeout(runSlice);
          return;
        }
        const { events, ...verdict } = runScenario(plan, next);
        verdicts.push(verdict);
        for (const node of verdict.result.entered) coverage.entered.add(node);
        for (const edge of edgeCoverage(plan, [events]).taken) coverage.taken.add(edge);
      }
      this.set({ plan, verdicts, coverage });
    };
    runSlice();
  }
}
