import { once } from 'node:events';
import { createServer } from 'node:http';
import { parseConfig } from '@interlock/runtime';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { signIn, testTeam } from '../../testing/accounts.ts';
import { testServer } from '../../testing/server.ts';
import { greeter, publish, revise } from '../../testing/versions.ts';

// A publication waits for its server's solver to start.
vi.setConfig({ testTimeout: 180_000 });

/** Configures `bank` and `core` as one real server, which notes what it is asked. */
async function realConnections() {
  const paths = [];
  const server = createServer((request, response) => response.end(JSON.stringify({ real: paths.push(request.url) })));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const settings = { type: 'http', baseUrl: `http://127.0.0.1:${server.address().port}` };
  return { paths, config: parseConfig({ connections: { bank: settings, core: settings } }) };
}

describe('with accounts, a draft', () => {
  it('reaches only the sandbox, and its version the real bank', async () => {
    const { paths, config } = await realConnections();
    const { admin, service } = await testTeam({ config });
    const payments = await service('payments', ['run']);
    const id = await admin.save(greeter('One'));
    const start = async (client, request) => (await client.send(`POST /graphs/${id}/runs`, request)).body;
    const ended = async (client, request) => admin.until((await start(client, request)).id, 'succeeded');

    expect(await start(payments, {})).toMatchObject({ status: 409, detail: expect.stringContaining('not published') });
    expect(await start(admin, { draft: true, mode: 'live' })).toMatchObject({ status: 409 });
    expect(await ended(admin, { draft: true })).toMatchObject({ mode: 'sandbox' });
    await publish(admin, id, 1);
    expect(await ended(admin, { draft: true })).toMatchObject({ mode: 'sandbox' });
    expect(paths).toEqual([]);
    expect(await ended(payments, {})).toMatchObject({ mode: 'live', version: 1 });
    expect(paths).toEqual(['/check_balance']);

    const inner = greeter('Two', { tools: { check_balance: { effect: 'read', connection: 'core' } } });
    const outer = greeter('Two', { subgraphs: { inner }, tools: {}, rules: [] });
    outer.nodes[1] = { id: 'read', kind: 'subgraph', graph: 'inner' };
    outer.edges[1].port = 'succeeded';
    await revise(admin, id, outer);
    expect(await start(admin, { draft: true })).toMatchObject({ status: 422, tools: ['check_balance'] });
    expect(paths).toHaveLength(1);
  });

  it('stays in the sandbox across a restart', async () => {
    const { paths, config } = await realConnections();
    const { admin, server, dataDir } = await testTeam({ config });
    const asking = greeter('Hi');
    asking.nodes.push({ id: 'ask', kind: 'interrupt', question: 'Go on?' });
    asking.edges[0].to = 'ask';
    asking.edges.push({ from: 'ask', port: 'approved', to: 'read' });
    const { body } = await admin.send(`POST /graphs/${await admin.save(asking)}/runs`, { draft: true });
    const run = await admin.until(body.id, 'waiting');
    await server.close();

    const again = await signIn((await testServer({ auth: true, config, dataDir })).server.url, 'admin');
    await again.answer(run);
    expect(await again.until(run.id, 'succeeded')).toMatchObject({ mode: 'sandbox' });
    expect(paths).toEqual([]);
  });
});

describe('a sign-off', () => {
  it('survives a move, lapses with behaviour or a rule, and is no review from an author', async () => {
    const { admin, person, service } = await testTeam();
    const reviewer = await person('reviewer', ['edit', 'publish']);
    const id = await admin.save(greeter('One'));
    const sign = (client, revision) =>
      client.send(`POST /graphs/${id}/revisions/${revision}/sign-offs`, { note: 'Read' });
    const names = (signOffs) => signOffs.map(({ who, byAuthor }) => who.name + (byAuthor ? ' (author)' : ''));
    async function after(client, document) {
      const { body } = await admin.send(`GET /graphs/${id}/revisions/${await revise(client, id, document)}/sign-offs`);
      return { hold: names(body.signOffs), lapsed: names(body.lapsed) };
    }

    expect((await sign(await service('pipeline', ['publish']), 1)).status).toBe(403);
    await sign(admin, 1);
    await sign(reviewer, 1);
    const both = ['admin (author)', 'reviewer'];
    const [rule] = greeter('').rules;
    expect(await after(reviewer, greeter('One', { layout: { done: { x: 8, y: 8 } } }))).toEqual({
      hold: both,
      lapsed: [],
    });
    for (const document of [
      greeter('Two'),
      greeter('One', { rules: [] }),
      greeter('One', { rules: [{ ...rule, require: 'true' }] }),
      greeter('One', { rules: [{ ...rule, description: 'It never pays.' }] }),
    ]) {
      expect(await after(admin, document)).toEqual({ hold: [], lapsed: both });
    }
    expect(await after(admin, greeter('One'))).toEqual({ hold: both, lapsed: [] });
    expect(names((await publish(admin, id, 7)).signOffs)).toEqual(both);

    // Only the edits since that version are under review now.
    const next = await revise(reviewer, id, greeter('Three'));
    await sign(admin, next);
    expect(names((await sign(reviewer, next)).body.signOffs)).toEqual(['admin', 'reviewer (author)']);
    expect((await admin.send(`GET /audit?action=revision.signed_off&who=${reviewer.id}`)).body.items).toMatchObject([
      { graphId: id, detail: { revision: next, byAuthor: true } },
      { graphId: id, detail: { revision: 1, byAuthor: false, note: 'Read' } },
    ]);
  });
});

describe('a published graph', () => {
  it('is deleted only by someone who may publish', async () => {
    const { admin, person } = await testTeam();
    const editor = await person('editor', ['edit']);
    const [draft, published] = [await editor.save(greeter('One')), await editor.save(greeter('Two'))];
    await publish(admin, published, 1);
    const remove = async (client, id) => (await client.send(`DELETE /graphs/${id}`)).status;
    expect([await remove(editor, draft), await remove(editor, published), await remove(admin, published)]).toEqual([
      204, 403, 204,
    ]);
  });
});
