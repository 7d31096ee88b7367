import { fixture } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

const transfer = fixture('transfer');

describe('graphs', () => {
  it('come back exactly as they were given', async () => {
    const { api } = await testServer();
    const text = JSON.stringify({ 'x-first': { constructor: [1] }, ...transfer });
    const created = await api.send('POST /graphs', `{"document": ${text}}`);
    expect(created).toMatchObject({ status: 201, body: { revision: 1 } });
    expect(created.headers.get('Location')).toBe(`/api/graphs/${created.body.id}`);
    const { body } = await api.send(`GET /graphs/${created.body.id}`);
    expect(JSON.stringify(body.document)).toBe(text);
    expect(JSON.stringify((await api.send('GET /graphs')).body)).toBe(JSON.stringify({ items: [created.body] }));
  });

  it('can be saved with errors, and with a half-filled node', async () => {
    const { api } = await testServer();
    const halfFilled = { ...transfer, nodes: [...transfer.nodes, { id: 'new', kind: 'tool' }] };
    for (const document of [fixture('invalid/unwired-port'), halfFilled]) {
      const { status, body } = await api.send('POST /graphs', { document });
      expect([status, body.document]).toEqual([201, document]);
      expect(body.diagnostics).toContainEqual(expect.objectContaining({ severity: 'error' }));
    }
  });

  it('are refused where the document is not a graph at all', async () => {
    const { api } = await testServer();
    const id = await api.save();
    for (const document of [null, [], { connections: {} }, { ...transfer, nodes: 3 }, { ...transfer, interlock: 2 }]) {
      for (const route of ['POST /graphs', `PUT /graphs/${id}`]) {
        const { status, body } = await api.send(
          route,
          route.startsWith('PUT') ? { revision: 1, document } : { document },
        );
        expect([status, body.diagnostics[0].code]).toEqual([422, 'invalid-document']);
      }
    }
    expect((await api.send('POST /graphs', transfer)).body.detail).toContain('document');
    expect((await api.send('GET /graphs')).body.items).toMatchObject([{ id, revision: 1 }]);
  });

  it('may be nested as deeply as a file may', async () => {
    const { api } = await testServer();
    const nested = (levels) => ({ ...transfer, 'x-deep': JSON.parse('['.repeat(levels - 1) + ']'.repeat(levels - 1)) });
    expect((await api.send('POST /graphs', { document: nested(64) })).status).toBe(201);
    expect((await api.send('POST /graphs', { document: nested(65) })).body.detail).toContain('64 levels');
  });

  it('take one of two saves on one revision, and keep every revision', async () => {
    const { api } = await testServer();
    const id = await api.save();
    const save = (name) => api.send(`PUT /graphs/${id}`, { revision: 1, document: { ...transfer, name } });
    const [saved, stale] = (await Promise.all([save('A'), save('B')])).sort((one, other) => one.status - other.status);
    expect([saved, stale]).toMatchObject([
      { status: 200, body: { revision: 2 } },
      { status: 409, body: { revision: 2 } },
    ]);
    expect((await api.send(`GET /graphs/${id}`)).body).toEqual(saved.body);
    expect((await api.send(`GET /graphs/${id}/revisions/1`)).body.document).toEqual(transfer);
    expect((await api.send(`GET /graphs/${id}/revisions/3`)).status).toBe(404);
    expect((await api.send('PUT /graphs/other', { revision: 1, document: transfer })).status).toBe(404);
  });

  it('are listed in pages, the one saved last first', async () => {
    const { api } = await testServer();
    const [a, b, c] = [await api.save(), await api.save(), await api.save()];
    await api.send(`PUT /graphs/${a}`, { revision: 1, document: transfer });
    const first = (await api.send('GET /graphs?limit=2')).body;
    const second = (await api.send(`GET /graphs?limit=2&cursor=${first.next}`)).body;
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual([a, c, b]);
    expect(second.next).toBeUndefined();
    expect((await api.send('GET /graphs?cursor=x')).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining('cursor'),
    });
  });

  it('are deleted only once their runs have ended, and those stay readable', async () => {
    const { api } = await testServer();
    const id = await api.save();
    const run = await api.transfer(id, 'Send ₹75,000 to Priya', 'waiting');
    expect((await api.send(`DELETE /graphs/${id}`)).status).toBe(409);
    await api.send(`POST /runs/${run.id}/cancel`);
    const routes = [`DELETE /graphs/${id}`, `DELETE /graphs/${id}`, `GET /graphs/${id}`];
    const statuses = [];
    for (const route of [...routes, `GET /runs/${run.id}`, `GET /graphs/${id}/revisions/1`]) {
      statuses.push((await api.send(route)).status);
    }
    expect(statuses).toEqual([204, 404, 404, 200, 200]);
    expect((await api.send('GET /graphs')).body.items).toEqual([]);
  });

  it('are never both deleted and started at one moment', async () => {
    const { api } = await testServer();
    for (let trial = 0; trial < 5; trial++) {
      const id = await api.save();
      const replies = await Promise.all([
        api.send(`POST /graphs/${id}/runs`, { input: { message: 'Send ₹75,000 to Priya' } }),
        api.send(`DELETE /graphs/${id}`),
      ]);
      expect(['202,409', '404,204']).toContain(replies.map(({ status }) => status).join());
    }
  });
});

it('lists the revisions of a graph, a page at a time', async () => {
  const { api } = await testServer();
  const id = await api.save();
  for (const revision of [1, 2]) await api.send(`PUT /graphs/${id}`, { revision, document: fixture('chain') });
  const { body } = await api.send(`GET /graphs/${id}/revisions?limit=2`);
  expect(body.items).toMatchObject([3, 2].map((revision) => ({ revision, updatedAt: expect.any(Number) })));
  expect((await api.send(`GET /graphs/${id}/revisions?cursor=${body.next}`)).body).toEqual({
    items: [expect.objectContaining({ revision: 1 })],
  });
  expect((await api.send('GET /graphs/none/revisions')).status).toBe(404);
});

it('says what each revision changed, when asked', async () => {
  const { api } = await testServer();
  const id = await api.save(transfer);
  const withReview = (change) => ({
    ...transfer,
    nodes: transfer.nodes.map((node) => (node.id === 'review' ? { ...node, ...change } : node)),
  });
  const documents = [
    withReview({ label: 'Check' }),
    withReview({ label: 'Check', timeoutMs: 5000 }),
    { ...transfer, nodes: [...withReview({ label: 'Check', timeoutMs: 5000 }).nodes, { id: 'new', kind: 'tool' }] },
  ];
  for (const [index, document] of documents.entries())
    await api.send(`PUT /graphs/${id}`, { revision: index + 1, document });
  const first = (await api.send(`GET /graphs/${id}/revisions?edits=true&limit=2`)).body;
  const second = (await api.send(`GET /graphs/${id}/revisions?edits=true&cursor=${first.next}`)).body;
  expect([...first.items, ...second.items].map(({ edits }) => edits)).toEqual([
    ['Added “New”.'],
    ['Changed “Check”: the time limit was 24 h, and is now 5 s.'],
    ['Renamed “Human approval” to “Check”.'],
    ['Created the graph.'],
  ]);
});

describe('a graph that is created with an id', () => {
  it('is made once, even by requests at the same time, and the id stays taken after a deletion', async () => {
    const { api } = await testServer();
    const body = { id: crypto.randomUUID(), document: fixture('chain') };
    const replies = await Promise.all([1, 2, 3].map(() => api.send('POST /graphs', body)));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await api.send('GET /graphs')).body.items).toMatchObject([{ id: body.id, revision: 1 }]);
    await api.send(`DELETE /graphs/${body.id}`);
    expect((await api.send('POST /graphs', body)).status).toBe(409);
    expect((await api.send('POST /graphs', { ...body, id: 'mine' })).status).toBe(422);
  });
});

describe('the summaries of graphs', () => {
  it('count the parts, and leave out the document', async () => {
    const { api } = await testServer();
    const document = { interlock: 1, name: 'Alone', nodes: [{ id: 'start', kind: 'start' }], edges: [] };
    const id = await api.save(document);
    const counts = { nodes: 1, rules: 0, scenarios: 0, errors: 1, size: JSON.stringify(document).length };
    expect((await api.send('GET /graph-summaries')).body).toEqual({
      items: [{ id, revision: 1, updatedAt: expect.any(Number), name: 'Alone', ...counts }],
    });
  });

  it('include a graph that was saved without a name', async () => {
    const { api } = await testServer();
    const id = await api.save({ interlock: 1, nodes: [], edges: [] });
    expect((await api.send('GET /graph-summaries')).body).toMatchObject({ items: [{ id, name: '' }] });
  });

  it('are searched by every word of the latest name, page by page', async () => {
    const { api } = await testServer();
    const named = (name) => ({ ...fixture('chain'), name });
    const ids = [];
    for (const name of ['Überweisung 100%', 'Refund', 'Große ÜBERWEISUNG', 'Other'])
      ids.push(await api.save(named(name)));
    const find = async (query) => {
      const { items, next } = (await api.send(`GET /graph-summaries?${new URLSearchParams(query)}`)).body;
      return [items.map(({ name }) => name), next];
    };
    const [first, cursor] = await find({ search: 'überw', limit: 1 });
    expect(first).toEqual(['Große ÜBERWEISUNG']);
    expect(await find({ search: 'überw', limit: 1, cursor })).toEqual([['Überweisung 100%'], undefined]);
    expect(await find({ search: ' % weis' })).toEqual([['Überweisung 100%'], undefined]);
    await api.send(`PUT /graphs/${ids[1]}`, { revision: 1, document: named('Payback') });
    expect(await find({ search: 'refund' })).toEqual([[], undefined]);
  });
});
