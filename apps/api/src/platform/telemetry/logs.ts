import type { Runtime } from '@interlock/runtime';
import type { RunEvent } from '@interlock/shared';
import type { Context, MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';

declare module 'hono' {
  interface ContextVariableMap {
    traceId?: string;
  }
}

/** Returns the id of the run that a request names in its path, or has just started. */
function runIdOf({ req, res }: Context): string | undefined {
  return /^\/api\/runs\/([^/]+)/.exec(res.headers.get('Location') ?? req.path)?.[1];
}

/** Logs a line for each request. Bodies and headers are left out, because they may hold secrets. */
export function logRequests(logger: Logger): MiddlewareHandler {
  return async (context, next) => {
    const began = performance.now();
    await next();
    if (!logger.isLevelEnabled('info')) return;
    const { method, path } = context.req;
    const about = { runId: runIdOf(context), callerId: context.get('caller')?.id, traceId: context.get('traceId') };
    const ms = Math.round(performance.now() - began);
    logger.info({ method, path, status: context.res.status, ms, ...about }, 'request');
  };
}

/** Picks the fields of an event that are safe to log. Inputs, arguments, results and answers may hold secrets. */
function fieldsOf(event: RunEvent): object | undefined {
  switch (event.type) {
    case 'run.started':
      return {};
    case 'call.ended':
      return { node: event.node, tool: event.tool, port: event.port, attempts: event.attempts.length };
    case 'call.settled':
    case 'call.undone':
    case 'undo.failed':
      return { node: event.node, tool: event.tool };
    case 'interrupt.opened':
      return { node: event.node, interruptId: event.interrupt.id, role: event.interrupt.role };
    case 'interrupt.approved':
    case 'interrupt.reminded':
      return { node: event.node, interruptId: event.id, count: event.count };
    case 'interrupt.closed':
      return { node: event.node, interruptId: event.id, port: event.port };
    case 'delay.started':
      return { node: event.node, delayMs: event.until - event.at };
    case 'delay.skipped':
      return { node: event.node, delayMs: event.ms };
    case 'receive.opened':
      return { node: event.node, event: event.event };
    case 'event.skipped':
      return { node: event.node, event: event.event, eventId: event.eventId };
    case 'receive.closed':
      return { node: event.node, event: event.event, eventId: event.eventId, port: event.port };
    case 'run.moved':
      return { from: event.from, to: event.to };
    case 'run.ended':
      return { status: event.status, cause: event.cause, end: event.end, brokenRules: event.brokenRules };
    default:
      return undefined;
  }
}

/** Logs each run's start, calls, questions, answers and end, at the level `info`. */
export function logRuns(runtime: Runtime, logger: Logger): void {
  if (!logger.isLevelEnabled('info')) return;
  runtime.subscribe((event, runId) => {
    const fields = fieldsOf(event);
    if (fields) logger.info({ runId, seq: event.seq, ...fields }, event.type);
  });
}
