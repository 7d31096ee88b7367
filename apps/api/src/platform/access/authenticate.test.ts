import { Hono } from 'hono';
import { describe, expect, it } from 'vitest';
import { problemOf } from '../http/problem.ts';
import { authenticate } from './authenticate.ts';
import { guard } from './needs.ts';

function statusFor(roles) {
  const app = new Hono();
  app.use(authenticate(async () => roles && { id: '1', name: 'Tester', kind: 'person', roles }));
  app.get('/open', guard('nothing'), (context) => context.text('ok'));
  app.get('/either', guard('view', 'run'), (context) => context.text('ok'));
  app.get('/forgotten', (context) => context.text('ok'));
  app.onError((error) => problemOf(error).toResponse());
  return async (path) => (await app.request(path)).status;
}

describe('a route', () => {
  it('admits whoever has one of the roles that it declares', async () => {
    const callers = [undefined, [], ['admin'], ['run'], ['edit']];
    expect(await Promise.all(callers.map((roles) => statusFor(roles)('/either')))).toEqual([401, 403, 403, 200, 200]);
    expect(await statusFor(undefined)('/open')).toBe(200);
  });

  it('that declares nothing serves nobody', async () => {
    expect(await statusFor(undefined)('/forgotten')).toBe(401);
    expect(await statusFor(['view', 'admin'])('/forgotten')).toBe(500);
  });
});
