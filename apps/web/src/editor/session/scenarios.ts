import { edgeCoverage, type Plan, runScenario } from '@interlock/engine';
import type { RunResult } from '@interlock/shared';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useHasRefusedText } from '../../ui/unsaved-text.ts';
import { useAnalysis } from './analysis.ts';
import type { Coverage } from './coverage.ts';

export interface Verdict {
  name: string;
  passed: boolean;
  failures: string[];
  result: RunResult;
}

interface Results {
  /** What they are the results of. */
  plan?: Plan;
  verdicts: Verdict[];
  coverage?: Coverage & { edges: number };
}

/** Long enough to fall between two keystrokes seldom. */
const PAUSE_MS = 200;
const SLICE_MS = 8;

const NONE: Results = { plan: undefined, verdicts: [], coverage: undefined };
const useResults = create<Results>(() => NONE);
let wanted: Plan | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Runs the scenarios a few milliseconds at a time, once the edits pause. A newer plan takes over. */
function rerun(plan: Plan | undefined): void {
  if (plan === wanted) return;
  wanted = plan;
  clearTimeout(timer);
  if (!plan) {
    useResults.setState(NONE);
    return;
  }
  const verdicts: Verdict[] = [];
  const coverage = { entered: new Set<string>(), taken: new Set<string>(), edges: edgeCoverage(plan, []).total };
  const runSlice = (): void => {
    const deadline = performance.now() + SLICE_MS;
    for (let next = plan.graph.scenarios[verdicts.length]; next; next = plan.graph.scenarios[verdicts.length]) {
      if (performance.now() > deadline) {
        timer = setTimeout(runSlice);
        return;
      }
      const { events, ...verdict } = runScenario(plan, next);
      verdicts.push(verdict);
      for (const node of verdict.result.entered) coverage.entered.add(node);
      for (const edge of edgeCoverage(plan, [events]).taken) coverage.taken.add(edge);
    }
    useResults.setState({ plan, verdicts, coverage });
  };
  timer = setTimeout(runSlice, PAUSE_MS);
}

/** The results of the document's scenarios, in their order. While `isStale` they are those from before the last edit. */
export function useScenarioResults(): Omit<Results, 'plan'> & { isStale: boolean; canRun: boolean } {
  const { plan } = useAnalysis();
  const { plan: ran, verdicts, coverage } = useResults();
  useEffect(() => rerun(plan), [plan]);
  const hasRefusedText = useHasRefusedText();
  // A result would be taken to be about the text on screen, which is not in the graph.
  if (hasRefusedText) return { verdicts: NONE.verdicts, isStale: true, canRun: false };
  return { verdicts, coverage, isStale: ran !== plan, canRun: plan !== undefined };
}
