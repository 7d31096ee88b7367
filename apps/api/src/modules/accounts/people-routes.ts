import type { OpenAPIHono } from '@hono/zod-openapi';
import { callerOf, needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, SCHEMAS } from '../../platform/http/schemas.ts';
import type { People } from './store.ts';

export function peopleRoutes(people: People): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'get',
      path: '/people',
      operationId: 'listPeople',
      ...needs('admin'),
      summary: 'List everyone who has an account',
      responses: { 200: described('People', 'All of them, by email.'), ...problems() },
    },
    async () => Response.json({ items: await people.list() }),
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
      return Response.json(await people.add(person, callerOf(context)), { status: 201 });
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
      return Response.json(await people.change(context.req.valid('param').id, change, callerOf(context)));
    },
  );

  return router;
}
