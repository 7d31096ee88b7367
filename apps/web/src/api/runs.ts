import type { Answer, JsonObject, RunMode, RunView, Settlement } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export interface NewRun {
  input: JsonObject;
  /** The server refuses to start the run in any other mode. */
  mode: RunMode;
  /** True runs the draft, and false runs the live version. */
  draft: boolean;
  /** Keeps a draft in the sandbox whatever is configured, with stand-ins for what the sandbox lacks. */
  standIns: boolean;
  /** The server refuses to start the run on any other revision. */
  revision: number;
}

/** Starts a run. Repeating the request with the same idempotency `key` does not start a second one. */
export function startRun(graphId: string, run: NewRun, key: string): Promise<RunView> {
  return request('POST', apiUrl`/graphs/${graphId}/runs`, run, { 'Idempotency-Key': key });
}

export function getRun(id: string): Promise<RunView> {
  return request('GET', apiUrl`/runs/${id}`);
}

/** An answer, with the person who gives it in a sandbox run without accounts. */
export type AnswerAs = Answer & { asPerson?: number };

export function answerInterrupt(runId: string, interruptId: string, answer: AnswerAs): Promise<RunView> {
  return request('POST', apiUrl`/runs/${runId}/interrupts/${interruptId}`, answer);
}

export function cancelRun(id: string): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/cancel`, {});
}

export function retryRun(id: string): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/retry`, {});
}

export function settleRun(id: string, finding: Pick<Settlement, 'outcome' | 'note'>): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/settlement`, finding);
}

export function skipDelay(id: string, delay: string): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/skip-delay`, { delay });
}
