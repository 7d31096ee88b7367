import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { limitBody } from '../../platform/http/body.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter } from '../../platform/http/schemas.ts';
import type { AccountService } from './service.ts';
import type { AccountStore } from './store.ts';

const THROTTLED = { 429: 'Too many wrong passwords. `Retry-After` says for how long.' };

/** Signing in needs no credentials, so its body is kept small: a stranger cannot make the server parse megabytes. */
const smallBody = limitBody(4096, 'A sign-in may be 4 KB at most.');

export function accountRoutes(accounts: AccountService, store: AccountStore, isBehindProxy: boolean): Route[] {
  function addressOf(context: Context): string {
    // The proxy appends the last entry. A client can forge the ones before it.
    const forwarded = isBehindProxy ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
    return forwarded ?? getConnInfo(context).remote.address ?? '';
  }

  return [
    route({
      endpoint: 'POST /sign-in',
      operationId: 'signIn',
      needs: ['nothing'],
      summary: 'Sign in with an email and a password',
      middleware: smallBody,
      body: 'SignIn',
      responses: { 200: described('Caller', "Who signed in. The reply sets the session's cookie.") },
      problems: { 401: 'The email or the password is wrong.', 403: 'The account is disabled.', ...THROTTLED },
      handle: async ({ body, context }) => {
        const { caller, headers } = await accounts.signIn(body, addressOf(context));
        return Response.json(caller, { headers });
      },
    }),

    route({
      endpoint: 'POST /sign-out',
      operationId: 'signOut',
      needs: ['credentials'],
      summary: 'End this session',
      responses: { 204: { description: 'It has ended.' } },
      handle: async ({ context }) =>
        new Response(null, { status: 204, headers: await accounts.signOut(context.req.raw) }),
    }),

    route({
      endpoint: 'PUT /password',
      operationId: 'changePassword',
      needs: ['credentials'],
      summary: 'Change your own password, and end your other sessions',
      body: 'PasswordChange',
      responses: { 204: { description: "Changed. The reply sets a new session's cookie." } },
      problems: { 422: 'The current password is wrong, or the new one is too short.', ...THROTTLED },
      handle: async ({ body, caller, context }) => {
        const headers = await accounts.changePassword(caller, body, addressOf(context));
        return new Response(null, { status: 204, headers });
      },
    }),

    route({
      endpoint: 'GET /people',
      operationId: 'listPeople',
      needs: ['admin'],
      summary: 'List everyone who has an account',
      responses: { 200: described('People', 'All of them, by email.') },
      handle: async () => Response.json({ items: await store.listPeople() }),
    }),

    route({
      endpoint: 'POST /people',
      operationId: 'addPerson',
      needs: ['admin'],
      summary: 'Give someone an account',
      body: 'NewPerson',
      responses: { 201: described('Person', 'The person.') },
      problems: { 409: 'That email has an account.' },
      handle: async ({ body, caller }) => Response.json(await store.addPerson(body, caller), { status: 201 }),
    }),

    route({
      endpoint: 'PUT /people/{id}',
      operationId: 'changePerson',
      needs: ['admin'],
      summary: "Change a person's name, roles or password, or disable them",
      params: idParameter,
      body: 'PersonChange',
      responses: { 200: described('Person', 'The person afterwards.') },
      problems: { 404: 'There is no such person.', 409: 'No admin would be left.' },
      handle: async ({ params, body, caller }) => Response.json(await store.changePerson(params.id, body, caller)),
    }),

    route({
      endpoint: 'GET /keys',
      operationId: 'listKeys',
      needs: ['admin'],
      summary: 'List the API keys of services',
      responses: { 200: described('ApiKeys', 'All of them, newest first, without the keys themselves.') },
      handle: async () => Response.json({ items: await store.listKeys() }),
    }),

    route({
      endpoint: 'POST /keys',
      operationId: 'makeKey',
      needs: ['admin'],
      summary: 'Make an API key for a service',
      body: 'NewKey',
      responses: { 201: described('IssuedKey', 'The key, which is never shown again.') },
      handle: async ({ body, caller }) => Response.json(await store.issueKey(body, caller), { status: 201 }),
    }),

    route({
      endpoint: 'DELETE /keys/{id}',
      operationId: 'revokeKey',
      needs: ['admin'],
      summary: 'Revoke an API key for good',
      params: idParameter,
      responses: { 204: { description: 'Revoked.' } },
      problems: { 404: 'There is no such key.' },
      handle: async ({ params, caller }) => {
        await store.revokeKey(params.id, caller);
        return new Response(null, { status: 204 });
      },
    }),
  ];
}
