import { parseJson } from '@interlock/engine';
import { decodeText, UnreadableText } from '@interlock/runtime';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { validated } from '../errors.ts';
import { Problem } from './problem.ts';

export const limitBody = (maxSize: number, refusal: string): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: () => new Problem(413, refusal).toResponse() });

/** Reads the body as text, in the charset that the request declares. */
export async function readText(context: Context): Promise<string> {
  try {
    return decodeText(new Uint8Array(await context.req.arrayBuffer()), context.req.header('Content-Type'));
  } catch (thrown) {
    throw thrown instanceof UnreadableText ? new Problem(400, `The body ${thrown.message}.`) : thrown;
  }
}

/** Reads the body as JSON whatever `Content-Type` says, so that a plain `curl -d` works. An empty body is `{}`. */
export async function readBody<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { value, diagnostics } = parseJson((await readText(context)) || '{}', 1);
  if (value === undefined) {
    throw new Problem(400, `The body cannot be read. ${diagnostics.map(({ message }) => message).join(' ')}`);
  }
  return validated(schema, value, 'The body');
}
