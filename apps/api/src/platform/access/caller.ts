import { type Caller, PERMISSIONS } from '@interlock/shared';
import type { Context } from 'hono';
import { DomainError } from '../errors.ts';

declare module 'hono' {
  interface ContextVariableMap {
    caller?: Caller;
  }
}

/** Whoever uses a server that has no accounts. */
export const LOCAL_CALLER: Caller = { id: 'local', name: 'Local user', kind: 'local', roles: [...PERMISSIONS] };

/** Says whose credentials a request carries: nobody's, if they are missing, wrong or no longer valid. */
export type Identify = (request: Request) => Promise<Caller | undefined>;

/** Who made this request. Its `kind` is `local` when, and only when, the server has no accounts. */
export function callerOf(context: Context): Caller {
  const caller = context.get('caller');
  if (!caller)
    throw new DomainError('unauthenticated', 'Sign in, or send a valid API key as "Authorization: Bearer KEY".');
  return caller;
}
