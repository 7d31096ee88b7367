import { getConnInfo } from '@hono/node-server/conninfo';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { limitBody, readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, SCHEMAS } from '../../platform/http/schemas.ts';
import type { AccountService } from './service.ts';
import type { AccountStore } from './store.ts';

const THROTTLED = { 429: 'Too many wrong passwords. `Retry-After` says for how long.' };

/** Signing in needs no credentials, so its body is kept small: a stranger cannot make the server parse megabytes. */
const smallBody = limitBody(4096, 'A sign-in may be 4 KB at most.');

export function accountRoutes(accounts: AccountService, store: AccountStore, isBehindProxy: boolean): OpenAPIHono {
  const router = createRouter();

  function addressOf(context: Context): string {
    // The proxy appends the last entry. A client can forge the ones before it.
    const forwarded = isBehindProxy ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
    return forwarded ?? getConnInfo(context).remote.address ?? '';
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
      const { caller, headers } = await accounts.signIn(await readBody(context, SCHEMAS.SignIn), addressOf(context));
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
    async ({ req }) => new Response(null, { status: 204, headers: await accounts.signOut(req.raw) }),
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
      const change = await readBody(context, SCHEMAS.PasswordChange);
      const headers = await accounts.changePassword(callerOf(context), change, addressOf(context));
      return new Response(null, { status: 204, headers });
    },
  );

  router.openapi(
    {
      method: 'get',
      path: '/people',
      operationId: 'listPeople',
      ...needs('admin'),
      summary: 'List everyone who has an account',
      responses: { 200: described('People', 'All of them, by email.'), ...problems() },
    },
    async () => Response.json({ items: await store.listPeople() }),
  );

  router.openapi(
    {
      method: 'post',
      path: '/people',
      operationId: 'addPerson',
      ...needs('admin'),
      summary: 'Give someone an account',
      request: { body: requestBody('NewPerson') },
      responses: { 201: described('Person', 'The person.'), ...problems({ 409: 'That email has an account.' }) },
    },
    async (context) => {
      const person = await readBody(context, SCHEMAS.NewPerson);
      return Response.json(await store.addPerson(person, callerOf(context)), { status: 201 });
    },
  );

  router.openapi(
    {
      method: 'put',
      path: '/people/{id}',
      operationId: 'changePerson',
      ...needs('admin'),
      summary: "Change a person's name, roles or password, or disable them",
      request: { params: idParameter, body: requestBody('PersonChange') },
      responses: {
        200: described('Person', 'The person afterwards.'),
        ...problems({ 404: 'There is no such person.', 409: 'No admin would be left.' }),
      },
    },
    async (context) => {
      const change = await readBody(context, SCHEMAS.PersonChange);
      return Response.json(await store.changePerson(context.req.valid('param').id, change, callerOf(context)));
    },
  );

  router.openapi(
    {
      method: 'get',
      path: '/keys',
      operationId: 'listKeys',
      ...needs('admin'),
      summary: 'List the API keys of services',
      responses: {
        200: described('ApiKeys', 'All of them, newest first, without the keys themselves.'),
        ...problems(),
      },
    },
    async () => Response.json({ items: await store.listKeys() }),
  );

  router.openapi(
    {
      method: 'post',
      path: '/keys',
      operationId: 'makeKey',
      ...needs('admin'),
      summary: 'Make an API key for a service',
      request: { body: requestBody('NewKey') },
      responses: { 201: described('IssuedKey', 'The key, which is never shown again.'), ...problems() },
    },
    async (context) => {
      const key = await readBody(context, SCHEMAS.NewKey);
      return Response.json(await store.issueKey(key, callerOf(context)), { status: 201 });
    },
  );

  router.openapi(
    {
      method: 'delete',
      path: '/keys/{id}',
      operationId: 'revokeKey',
      ...needs('admin'),
      summary: 'Revoke an API key for good',
      request: { params: idParameter },
      responses: { 204: { description: 'Revoked.' }, ...problems({ 404: 'There is no such key.' }) },
    },
    async (context) => {
      await store.revokeKey(context.req.valid('param').id, callerOf(context));
      return new Response(null, { status: 204 });
    },
  );

  return router;
}
