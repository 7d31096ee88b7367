import type { Scenario } from '@interlock/shared';
import { enterPath } from '../../state/view.ts';
import { withTheRest } from '../../ui/on-demand.tsx';

const loadSimulation = withTheRest(() => import('../../state/simulation.ts'));

/** Plays a run that the prover found, on the root graph. The simulator's code is not part of the first load. */
export async function playCounterexample(counterexample: Scenario): Promise<void> {
  const { simulateScenario } = await loadSimulation();
  enterPath([]);
  simulateScenario(counterexample, { play: true });
}
