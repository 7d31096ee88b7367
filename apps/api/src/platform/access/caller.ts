import { type Caller, PERMISSIONS } from '@interlock/shared';
import type { Context } from 'hono';
import { DomainError } from '../errors.ts';

declare module 'hono' {
  interface ContextVariableMap {
    caller?: Caller;
  }
}

/** The caller of every request to a server without accounts. */
export const LOCAL_CALLER: Caller = { id: 'local', name: 'Local user', kind: 'local', roles: [...PERMISSIONS] };

/** Finds the owner of a request's credentials. Returns undefined if they are missing, wrong or expired. */
export type Identify = (request: Request) => Promise<Caller | undefined>;

/** Returns who made this request. The caller's `kind` is `local` exactly when the server has no accounts. */
export function callerOf(context: Context): Caller {
  const caller = context.get('caller');
  if (!caller)
    throw new DomainError('unauthenticated', 'Sign in, or send a valid API key as "Authorization: Bearer KEY".');
  return caller;
}
