import type { HttpBindings } from '@hono/node-server';
import type { Config } from '@interlock/runtime';
import type { Context, MiddlewareHandler } from 'hono';
import type { RateLimiter } from '../db/storage.ts';
import { DomainError } from '../errors.ts';

/** The limit for each person and service, unless the configuration sets another. */
const DEFAULT_PER_MINUTE = 6000;

/** Returns the bucket that a request takes a token from, or undefined if the request is not limited. */
function bucketOf(context: Context<{ Bindings: HttpBindings }>, isConfigured: boolean): string | undefined {
  const caller = context.get('caller');
  if (caller?.kind !== 'local') return caller?.id;
  // Without accounts, the editor is the operator's own and is not limited. Programs are told apart by IP address.
  const isEditor = context.req.header('Sec-Fetch-Site') === 'same-origin';
  return isConfigured && !isEditor ? `address ${context.env.incoming.socket.remoteAddress}` : undefined;
}

/** Lets each caller make `burst` requests at once, and `perMinute` in the long run. A refused request costs nothing. */
export function limitRate(settings: Config['rateLimit'], rateLimiter: RateLimiter): MiddlewareHandler {
  const { perMinute = DEFAULT_PER_MINUTE, burst = perMinute } = settings ?? {};
  const intervalMs = 60_000 / perMinute;

  return async (context, next) => {
    const bucket = bucketOf(context, settings !== undefined);
    if (bucket === undefined) return next();
    const waitMs = await rateLimiter(bucket, intervalMs, burst);
    if (waitMs > 0) {
      const seconds = Math.ceil(waitMs / 1000);
      const detail = `A caller may make ${perMinute} requests a minute, and ${burst} at once. Try again in ${seconds} s.`;
      throw new DomainError('rate-limited', detail, { retryAfterSeconds: seconds });
    }
    return next();
  };
}
