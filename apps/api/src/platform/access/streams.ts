import type { Caller } from '@interlock/shared';
import type { MiddlewareHandler } from 'hono';
import type { Identify } from './caller.ts';

const RECHECK_MS = 5000;

/**
 * Ends an event stream when its caller loses their credentials or a role. A reconnection is checked like any request.
 */
export function recheckStreams(identify: Identify): MiddlewareHandler {
  return async (context, next) => {
    await next();
    const caller = context.get('caller');
    const { res, req } = context;
    if (!caller || !res.headers.get('Content-Type')?.startsWith('text/event-stream') || !res.body) return;
    context.res = new Response(
      whileTrue(res.body, async () => keepsRoles(caller, await identify(req.raw))),
      res,
    );
  };
}

const keepsRoles = (before: Caller, now: Caller | undefined): boolean =>
  now !== undefined && before.roles.every((role) => now.roles.includes(role));

function whileTrue(source: ReadableStream, holds: () => Promise<boolean>): ReadableStream {
  const cut = new AbortController();
  const { readable, writable } = new TransformStream({
    start: (controller) => cut.signal.addEventListener('abort', () => controller.terminate()),
  });
  const timer = setInterval(async () => {
    if (!(await holds().catch(() => false))) cut.abort();
  }, RECHECK_MS).unref();
  // When either side closes, the pipe rejects and closes the other side, so the error needs no handling.
  void Promise.allSettled([source.pipeTo(writable)]).then(() => clearInterval(timer));
  return readable;
}
