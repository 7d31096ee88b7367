import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import { callerOf, type Identify } from './caller.ts';
import { needOf } from './needs.ts';

/** Middleware and the editor's files are routed by a pattern that ends in `*`. Anything else is a route of the API. */
export const isEndpoint = ({ path }: { path: string }): boolean => !path.endsWith('*');

/** Finds the caller of each request before its body is read, and refuses a route that declares no need. */
export function admit(identify: Identify): MiddlewareHandler {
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
