import type { Context } from 'hono';
import { Problem } from './problem.ts';

/** Runs long work that stops if the client disconnects. That ends as 499, so it is not logged as a server failure. */
export function abortable<Result>({ req }: Context, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const { signal } = req.raw;
  return work(signal).catch((error: unknown) => {
    throw signal.aborted ? new Problem(499, 'The request was dropped.') : error;
  });
}
