import { STATUS_CODES } from 'node:http';
import type { CallOutcome } from '@interlock/engine';
import { messageOf } from '../../errors.ts';
import { type Attempt, inDoubt } from '../adapter.ts';
import { retryAfterMs } from './retry-after.ts';

export const describeStatus = (status: number): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim();

// Only the statuses listed here show that a request was not carried out. Any other, registered or not, leaves a write
// in doubt. That includes 406, 408 and 424, which frameworks and proxies also send after the work is done.
const REFUSED = [403, 409, 422];
const NOT_NOW = [425, 429];
const NOT_CARRIED_OUT = [400, 401, 402, 404, 405, 410, 411, 412, 413, 414, 415, 417, 421, 423, 426, 428, 431, 451];

export function describeAnswer(status: number, body: string): string {
  return `The backend answered ${describeStatus(status)}${body.trim() ? `: ${body.trim()}` : '.'}`;
}

/** The outcome of an attempt that was answered with a status other than 2xx. */
export function outcomeOfStatus(status: number, body: string, attempt: Attempt, headers?: Headers): CallOutcome {
  const message = describeAnswer(status, body);
  // Another run may have sent the same key, so a conflict can mean that the effect is under way or has happened.
  if (status >= 500 || status === 408 || (status === 409 && attempt.sharedKey)) return { port: 'timeout', message };
  if (REFUSED.includes(status)) return { port: 'refused', message };
  if (NOT_NOW.includes(status)) {
    return { port: 'error', message, transient: true, retryAfterMs: retryAfterMs(headers?.get('Retry-After')) };
  }
  return NOT_CARRIED_OUT.includes(status) ? { port: 'error', message } : inDoubt(attempt, message);
}

/** The outcome of an attempt whose `fetch` threw. Only a failure to connect proves that nothing was sent. */
export function outcomeOfFailure(thrown: unknown): CallOutcome & { message: string } {
  const cause = (thrown instanceof Error && thrown.cause) || thrown;
  // If a host name has several addresses, the error lists a failure to connect for each.
  const { code = '', syscall, message } = (cause instanceof AggregateError ? cause.errors[0] : cause) ?? {};
  if (syscall === 'connect' || syscall === 'getaddrinfo' || code === 'UND_ERR_CONNECT_TIMEOUT') {
    return { port: 'error', transient: true, unsent: true, message: `The backend cannot be reached (${code}).` };
  }
  if (/CERT|UNABLE_TO_VERIFY|WRONG_VERSION_NUMBER/.test(code) || message === 'bad port') {
    return { port: 'error', message: `No connection to the backend could be made (${code || message}).` };
  }
  return {
    port: 'timeout',
    message: `The connection dropped before a whole answer came (${code || messageOf(cause)}).`,
  };
}
