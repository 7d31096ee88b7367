import { can, type Permission } from '@interlock/shared';
import type { Context, MiddlewareHandler } from 'hono';
import { DomainError } from '../errors.ts';
import { callerOf } from './caller.ts';

/** What a route requires: any one of the listed permissions, valid `credentials` with any roles, or `nothing`. */
export type Need = [Permission, ...Permission[]] | ['credentials'] | ['nothing'];

const declared = new WeakMap<object, Need>();

/** Returns the need that a handler declares, if `guard` made the handler. */
export const needOf = (handler: object): Need | undefined => declared.get(handler);

/** Throws unless the caller has at least one of the permissions. */
function requireAnyOf(context: Context, anyOf: Permission[]): void {
  const caller = callerOf(context);
  if (anyOf.some((permission) => can(caller, permission))) return;
  const roles = anyOf.map((permission) => `"${permission}"`).join(' or ');
  throw new DomainError('forbidden', `This needs the role ${roles}, which ${caller.name} does not have.`);
}

/** Returns the middleware that enforces a need. `authenticate` fails a route whose first handler is anything else. */
export function guard(...need: Need): MiddlewareHandler {
  const permissions = need.filter((name) => name !== 'nothing' && name !== 'credentials');
  const middleware: MiddlewareHandler = (context, next) => {
    if (permissions.length > 0) requireAnyOf(context, permissions);
    return next();
  };
  declared.set(middleware, need);
  return middleware;
}

/** Describes a route's need as OpenAPI's security requirements. */
export function securityFor(need: Need): Record<string, string[]>[] {
  if (need[0] === 'nothing') return [];
  const alternatives = need.map((name) => (name === 'credentials' ? [] : [name]));
  return alternatives.flatMap((roles): Record<string, string[]>[] => [{ apiKey: roles }, { session: roles }]);
}

export const SECURITY_SCHEMES = {
  apiKey: { type: 'http', scheme: 'bearer', description: "A service's API key, where the server has accounts." },
  session: { type: 'apiKey', in: 'cookie', name: 'interlock.session_token', description: 'Set by signing in.' },
};
