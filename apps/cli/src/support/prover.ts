import { createProver, type Prover, SolverFault } from '@interlock/prover';
import { CommandError } from '../terminal/exit.ts';

/** Gives `work` one prover for the whole command. The solver starts only when it is first needed. */
export async function withProver<Result>(work: (prover: Prover) => Promise<Result>): Promise<Result> {
  const prover = createProver();
  try {
    return await work(prover);
  } catch (error) {
    throw error instanceof SolverFault ? new CommandError(error.message) : error;
  } finally {
    await prover.close();
  }
}
