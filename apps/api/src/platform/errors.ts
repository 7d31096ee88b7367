import { RuntimeError, type RuntimeErrorCode } from '@interlock/runtime';
import { checkAgainst, type HttpProblem } from '@interlock/shared';
import type { z } from 'zod';

export type DomainErrorCode = 'unauthenticated' | 'forbidden' | 'not-found' | 'conflict' | 'invalid' | 'rate-limited';

interface Details extends Pick<HttpProblem, 'diagnostics' | 'obstacles' | 'revision'> {
  retryAfterSeconds?: number;
}

/** What a service throws when it refuses a request. `http/problem.ts` turns it into a status and a body. */
export class DomainError extends Error {
  readonly code: DomainErrorCode;
  readonly details: Details;

  constructor(code: DomainErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Parses what a caller gave, or throws an error that names each fault. `name` is what the message calls the value. */
export function validated<Value>(schema: z.ZodType<Value>, given: unknown, name: string): Value {
  const checked = checkAgainst(schema, given, name);
  if ('fault' in checked) throw new DomainError('invalid', checked.fault);
  return checked.value;
}

export const hasCode = (thrown: unknown, code: RuntimeErrorCode): thrown is RuntimeError =>
  thrown instanceof RuntimeError && thrown.code === code;

/** Whether the runtime refused a change and stored nothing. After `stalled`, the change may have been stored. */
export const isRefusal = (thrown: unknown): boolean => thrown instanceof RuntimeError && thrown.code !== 'stalled';

function causeWithCode(error: unknown, ...codes: string[]): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && codes.includes(String(error.code)) ? error : causeWithCode(error.cause, ...codes);
}

/** Finds, in an error or its causes, the error which says that the database cannot be reached. */
export const outageIn = (error: unknown): Error | undefined => causeWithCode(error, 'DATABASE_UNAVAILABLE');

/** Recognises the error codes by which SQLite and PostgreSQL report a full disk. */
export const isDiskFull = (error: unknown): boolean => causeWithCode(error, 'SQLITE_FULL', '53100') !== undefined;
