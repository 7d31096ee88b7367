import type { Scenario } from '@interlock/shared';
import { withTheRest } from '../../ui/on-demand.tsx';
import { enterPath } from './view.ts';

const loadSimulation = withTheRest(() => import('./simulation.ts'));

/** Plays a run that the prover found, on the root graph. The simulator's code is not part of the first load. */
export async function playCounterexample(counterexample: Scenario): Promise<void> {
  const { simulateScenario } = await loadSimulation();
  enterPath([]);
  simulateScenario(counterexample, { play: true });
}
