import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import { callerOf, type Identify } from './caller.ts';
import { needOf } from './needs.ts';

/** Tells an API route from middleware and the editor's files, whose patterns end in `*`. */
export const isEndpoint = ({ path }: { path: string }): boolean => !path.endsWith('*');

/** Identifies the caller before the body is read, and fails any route that declares no permission. */
export function authenticate(identify: Identify): MiddlewareHandler {
  return async (context, next) => {
    // Handlers run in order, so a guard counts only if it is the first.
    const first = matchedRoutes(context).find(isEndpoint);
    const need = first && needOf(first.handler);
    if (need?.[0] !== 'nothing') {
      context.set('caller', await identify(context.req.raw));
      callerOf(context);
    }
    if (first && !need) throw new Error(`The route ${first.path} declares no permission.`);
    await next();
  };
}
