import { SolverFault } from '@interlock/prover';
import type { Context } from 'hono';
import { Problem } from './problem.ts';

/** A request that is dropped stops its solve, which is no failure of the server's. */
export async function solved<Result>(
  { req }: Context,
  solve: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { signal } = req.raw;
  try {
    return await solve(signal);
  } catch (error) {
    if (signal.aborted) throw new Problem(499, 'The request was dropped.');
    throw error instanceof SolverFault ? new Problem(503, error.message) : error;
  }
}
