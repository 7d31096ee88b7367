import type { Scenario } from '@interlock/shared';
import { preloadable } from '../../ui/on-demand.tsx';
import type { Session } from './session.ts';

const loadSimulation = preloadable(() => import('./simulation.ts'));

/** Plays a run that the prover found, on the root graph. The simulator's code is not part of the first load. */
export async function playCounterexample(session: Session, counterexample: Scenario): Promise<void> {
  const { simulationOf } = await loadSimulation();
  session.view.enterPath([]);
  simulationOf(session).openScenario(counterexample, { play: true });
}
