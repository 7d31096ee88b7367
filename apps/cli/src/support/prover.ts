import { createProver, type Prover, SolverFault } from '@interlock/prover';
import { CannotDo } from '../terminal/exit.ts';

/** One solver for the whole command. It starts only if `work` asks it something. */
export async function withProver<Result>(work: (prover: Prover) => Promise<Result>): Promise<Result> {
  const prover = createProver();
  try {
    return await work(prover);
  } catch (error) {
    throw error instanceof SolverFault ? new CannotDo(error.message) : error;
  } finally {
    await prover.close();
  }
}
