import { getConnInfo } from '@hono/node-server/conninfo';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { SignIn } from '@interlock/shared';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { callerOf, needs } from '../../platform/access/index.ts';
import type { Database } from '../../platform/db/schema.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { Problem } from '../../platform/http/problem.ts';
import { SCHEMAS } from '../../platform/http/schemas.ts';
import type { Sessions } from './sessions.ts';
import { callerFor, type People } from './store.ts';
import { throttled } from './throttle.ts';

interface Parts {
  database: Database;
  people: People;
  sessions: Sessions;
  isBehindProxy: boolean;
}

const THROTTLED = { 429: 'Too many wrong passwords. `Retry-After` says for how long.' };

/** Anyone may send a sign-in, so nobody gets megabytes parsed that way. */
const smallBody = bodyLimit({
  maxSize: 4096,
  onError: () => new Problem(413, 'A sign-in may be 4 KB at most.').toResponse(),
});

export function signInRoutes({ database, people, sessions, isBehindProxy }: Parts): OpenAPIHono {
  const router = createRouter();

  function openSession(context: Context, credentials: SignIn): ReturnType<Sessions['open']> {
    // The last entry is the proxy's own word. A client can write any before it.
    const forwarded = isBehindProxy ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
    const address = forwarded ?? getConnInfo(context).remote.address ?? '';
    return throttled(database, { email: credentials.email, address }, () => sessions.open(credentials));
  }

  const open = needs('nothing');
  router.openapi(
    {
      method: 'post',
      path: '/sign-in',
      operationId: 'signIn',
      ...open,
      middleware: [open.middleware, smallBody],
      summary: 'Sign in with an email and a password',
      request: { body: requestBody('SignIn') },
      responses: {
        200: described('Caller', "Who signed in. The reply sets the session's cookie."),
        ...problems({ 401: 'The email or the password is wrong.', 403: 'The account is disabled.', ...THROTTLED }),
      },
    },
    async (context) => {
      const { personId, headers } = await openSession(context, await readBody(context, SCHEMAS.SignIn));
      const caller = callerFor(await people.find('id', personId));
      if (!caller) throw new Problem(403, 'This account is disabled. An admin can enable it.');
      return Response.json(caller, { headers });
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/sign-out',
      operationId: 'signOut',
      ...needs('credentials'),
      summary: 'End this session',
      responses: { 204: { description: 'It has ended.' }, ...problems() },
    },
    async ({ req }) => new Response(null, { status: 204, headers: await sessions.close(req.raw) }),
  );

  router.openapi(
    {
      method: 'put',
      path: '/password',
      operationId: 'changePassword',
      ...needs('credentials'),
      summary: 'Change your own password, and end your other sessions',
      request: { body: requestBody('PasswordChange') },
      responses: {
        204: { description: "Changed. The reply sets a new session's cookie." },
        ...problems({ 422: 'The current password is wrong, or the new one is too short.', ...THROTTLED }),
      },
    },
    async (context) => {
      const { current, password } = await readBody(context, SCHEMAS.PasswordChange);
      const caller = callerOf(context);
      const person = await people.find('id', caller.id);
      if (!person) throw new Problem(422, 'A service has a key, and no password.');
      await openSession(context, { email: person.email, password: current }).catch((error) => {
        // A 401 would say that the caller's own session is over.
        throw error instanceof Problem && error.status === 401
          ? new Problem(422, 'The current password is wrong.')
          : error;
      });
      await people.change(person.id, { password }, caller);
      const { headers } = await sessions.open({ email: person.email, password });
      return new Response(null, { status: 204, headers });
    },
  );

  return router;
}
