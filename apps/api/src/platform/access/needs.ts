import type { RouteConfig } from '@hono/zod-openapi';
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

/** Declares the need of a route that OpenAPI does not describe: `router.get(path, guard('view'), handler)`. */
export function guard(...need: Need): MiddlewareHandler {
  const permissions = need.filter((name) => name !== 'nothing' && name !== 'credentials');
  const middleware: MiddlewareHandler = (context, next) => {
    if (permissions.length > 0) requireAnyOf(context, permissions);
    return next();
  };
  declared.set(middleware, need);
  return middleware;
}

type Declaration = Pick<RouteConfig, 'security'> & { middleware: MiddlewareHandler };

/** Declares a route's need, enforces it and describes it: `router.openapi({ ...needs('view'), method, … }, handler)`. */
export function needs(...need: Need): Declaration {
  const alternatives = need.map((name) => (name === 'credentials' ? [] : [name]));
  const security = alternatives.flatMap((roles): Record<string, string[]>[] => [{ apiKey: roles }, { session: roles }]);
  return { middleware: guard(...need), security: need[0] === 'nothing' ? [] : security };
}

export const SECURITY_SCHEMES = {
  apiKey: { type: 'http', scheme: 'bearer', description: "A service's API key, where the server has accounts." },
  session: { type: 'apiKey', in: 'cookie', name: 'interlock.session_token', description: 'Set by signing in.' },
};
