import { STATUS_CODES } from 'node:http';
import { RuntimeError, type RuntimeErrorCode } from '@interlock/runtime';
import { checkAgainst, type HttpProblem } from '@interlock/shared';
import type { z } from 'zod';
import { outageIn } from '../telemetry/outages.ts';

type Extras = Pick<HttpProblem, 'diagnostics' | 'obstacles' | 'revision' | 'tools'>;

/** Thrown anywhere in a request, and answered as RFC 9457 `application/problem+json`. */
export class Problem extends Error {
  readonly status: number;
  readonly extras: Extras;

  constructor(status: number, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.extras = extras;
  }

  toResponse(headers: Record<string, string> = {}): Response {
    const { status, message: detail, extras } = this;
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

const STATUS_OF: Record<RuntimeErrorCode, number> = {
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

/** SQLite's code for a full disk, and PostgreSQL's. */
const FULL = ['SQLITE_FULL', '53100'];

function isDiskFull(error: unknown): boolean {
  return error instanceof Error && (('code' in error && FULL.includes(String(error.code))) || isDiskFull(error.cause));
}

export function problemOf(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (isDiskFull(error)) return new Problem(507, DISK_IS_FULL);
  if (outageIn(error)) return new Problem(503, NO_DATABASE);
  if (!(error instanceof RuntimeError)) return new Problem(500, `The server failed: ${error.message}`);
  return new Problem(STATUS_OF[error.code], error.message, { diagnostics: error.diagnostics, tools: error.tools });
}

/** What a request gave, as `schema` reads it. Throws a 422 that names each fault. `whole` is what to call the value. */
export function validated<Value>(schema: z.ZodType<Value>, given: unknown, whole: string): Value {
  const checked = checkAgainst(schema, given, whole);
  if ('fault' in checked) throw new Problem(422, checked.fault);
  return checked.value;
}
