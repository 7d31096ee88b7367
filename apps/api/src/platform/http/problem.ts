import { STATUS_CODES } from 'node:http';
import { SolverFault } from '@interlock/prover';
import { RuntimeError, type RuntimeErrorCode } from '@interlock/runtime';
import type { HttpProblem } from '@interlock/shared';
import { DomainError, type DomainErrorCode, isDiskFull, outageIn } from '../errors.ts';

type Extras = Pick<HttpProblem, 'diagnostics' | 'obstacles' | 'revision' | 'tools'>;

/** An RFC 9457 `application/problem+json` response. Only `platform/http` throws one: services throw a `DomainError`. */
export class Problem extends Error {
  readonly status: number;
  readonly extras: Extras;
  readonly headers: Record<string, string>;

  constructor(status: number, detail: string, extras: Extras = {}, headers: Record<string, string> = {}) {
    super(detail);
    this.status = status;
    this.extras = extras;
    this.headers = headers;
  }

  toResponse(): Response {
    const { status, message: detail, extras, headers } = this;
    const body: HttpProblem = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      detail,
      ...extras,
    };
    return new Response(JSON.stringify(body), {
      status,
      headers: {
        'Content-Type': 'application/problem+json',
        ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
        ...headers,
      },
    });
  }
}

const STATUS_OF: Record<DomainErrorCode | RuntimeErrorCode, number> = {
  unauthenticated: 401,
  forbidden: 403,
  conflict: 409,
  invalid: 422,
  'rate-limited': 429,
  'invalid-graph': 422,
  'invalid-config': 500,
  'unreachable-connection': 502,
  'unreachable-tools': 422,
  'invalid-input': 422,
  'invalid-answer': 422,
  'key-reused': 422,
  'not-found': 404,
  'not-open': 409,
  'not-allowed': 403,
  'not-loaded': 503,
  'set-aside': 409,
  'too-large': 500,
  stalled: 503,
  closed: 503,
  'store-in-use': 503,
  'store-too-new': 500,
};

const DISK_IS_FULL =
  "The server's disk is full, so this request could not be stored. Runs that it had accepted are safe, and go on once there is room.";

const NO_DATABASE = 'The server cannot reach its database. Runs that it had accepted are safe. Try again shortly.';

/** The one place where an error gets its HTTP status. */
export function problemOf(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof DomainError) {
    const { retryAfterSeconds, ...extras } = error.details;
    const headers = retryAfterSeconds === undefined ? undefined : { 'Retry-After': String(retryAfterSeconds) };
    return new Problem(STATUS_OF[error.code], error.message, extras, headers);
  }
  if (error instanceof SolverFault) return new Problem(503, error.message);
  if (isDiskFull(error)) return new Problem(507, DISK_IS_FULL);
  if (outageIn(error)) return new Problem(503, NO_DATABASE);
  if (!(error instanceof RuntimeError)) return new Problem(500, `The server failed: ${error.message}`);
  return new Problem(STATUS_OF[error.code], error.message, { diagnostics: error.diagnostics, tools: error.tools });
}
