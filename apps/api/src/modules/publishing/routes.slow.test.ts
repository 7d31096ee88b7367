import { onPostgres } from '@interlock/runtime/testing/postgres';
import { fixture, temporaryDirectory } from '@interlock/test-support/files';
import { sql } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { testDatabase } from '../../testing/storage.ts';
import { edited, greeter, publish, revise } from '../../testing/versions.ts';

// A publication waits for its server's solver to start.
vi.setConfig({ testTimeout: 180_000 });

const deeds = async (api, query = '') => (await api.send(`GET /audit?${query}`)).body.items.toReversed();

async function runOf(api, id, request = {}, headers = {}) {
  const { body } = await api.send(`POST /graphs/${id}/runs`, request, headers);
  const { reply, version, revision } = await api.until(body.id, 'succeeded');
  return { reply, version, revision };
}

/** True of every run, and beyond the solver. */
const UNPROVABLE = { id: 'digits', at: { node: 'done' }, require: "string(n).matches('[0-9]')" };

describe('the gate', () => {
  it('refuses errors, a red scenario and a broken rule, whatever is overridden', async () => {
    const { api } = await testServer();
    const cases = [
      [greeter('Hi', { edges: [{ from: 'start', port: 'next', to: 'read' }] }), 'error', 'unwired-port'],
      [greeter('Hi', { scenarios: [{ name: 'Polite', expect: { reply: 'Hello' } }] }), 'scenario', 'Polite'],
      [fixture('transfer-flawed'), 'broken', 'new-payee-otp'],
    ];
    for (const [document, type, name] of cases) {
      const id = await api.save(document);
      const overrides = [{ rule: name, reason: 'In a hurry' }];
      const { body } = await api.send(`POST /graphs/${id}/versions`, { revision: 1, overrides });
      expect(body).toMatchObject({ status: 422, obstacles: [{ type, name }] });
      expect((await api.send(`GET /graphs/${id}/revisions/1/preview`)).body.obstacles).toMatchObject([{ type, name }]);
      expect((await api.send(`GET /graphs/${id}/versions`)).body).toEqual({ items: [] });
    }
    expect(await deeds(api)).toEqual([]);
  });

  it('lets an unknown rule through only with a reason, which is audited', async () => {
    const { api } = await testServer();
    const id = await api.save(greeter('Hi', { rules: [...greeter('').rules, UNPROVABLE] }));
    const attempt = async (overrides) =>
      (await api.send(`POST /graphs/${id}/versions`, { revision: 1, overrides })).body;
    expect(await attempt([])).toMatchObject({ status: 422, obstacles: [{ type: 'unknown', name: 'digits' }] });
    expect((await attempt([{ rule: 'digits', reason: ' ' }])).detail).toContain('Say why');
    const override = { rule: 'digits', reason: 'Every integer has a digit.' };
    expect((await attempt([override, { rule: 'other', reason: 'x' }])).detail).toContain('no rule "other"');

    const version = await attempt([override, { rule: 'read-first', reason: 'Not needed' }]);
    expect(version).toMatchObject({ version: 1, overrides: [override] });
    expect(await deeds(api, `graphId=${id}&version=1`)).toMatchObject([
      { action: 'rule.overridden', who: { kind: 'local' }, detail: override },
      { action: 'version.published', detail: { revision: 1, fingerprint: version.fingerprint } },
    ]);
  });
});

describe('a version', () => {
  it('keeps its verdicts and results, and the next one shows what was weakened', async () => {
    const { api } = await testServer();
    const id = await api.save();
    const first = await publish(api, id, 1, { note: 'First' });
    expect(first).toMatchObject({ version: 1, live: true, note: 'First', document: fixture('transfer') });
    expect(first.rules.map(({ verdict }) => verdict)).toEqual(Array(6).fill('proved'));
    expect(first.scenarios.map(({ passed }) => passed)).toEqual(Array(13).fill(true));

    const laxer = edited('transfer', (graph) => {
      graph.rules = graph.rules.filter((rule) => rule.id !== 'new-payee-otp');
      graph.edges = fixture('transfer-flawed').edges;
      graph.scenarios = graph.scenarios.filter(({ name }) => !name.includes('both controls'));
    });
    const { body: preview } = await api.send(`GET /graphs/${id}/revisions/${await revise(api, id, laxer)}/preview`);
    expect(preview).toMatchObject({ obstacles: [], live: { version: 1, revision: 1 }, diff: { same: false } });
    expect(preview.safeguards).toMatchObject([
      { type: 'removed', part: 'rule', name: 'new-payee-otp' },
      { type: 'removed', part: 'scenario' },
    ]);
    expect(preview.diff.examples).not.toEqual([]);
    expect(await publish(api, id, 2)).toMatchObject({ version: 2, replaced: 1, safeguards: preview.safeguards });
    expect((await api.send(`GET /graphs/${id}/versions/1`)).body).toEqual({ ...first, live: false });
  });

  it('is what runs while the draft changes, until another is made live', async () => {
    const { api } = await testServer();
    const id = await api.save(greeter('One'));
    expect(await runOf(api, id)).toEqual({ reply: 'One', revision: 1 });
    await publish(api, id, 1);
    await revise(api, id, greeter('Two'));
    const key = { 'Idempotency-Key': 'k' };
    expect(await runOf(api, id, { draft: true }, key)).toEqual({ reply: 'Two', revision: 2 });
    expect(await runOf(api, id, {}, key)).toEqual({ reply: 'One', revision: 1, version: 1 });

    await publish(api, id, 2);
    await revise(api, id, greeter('Half done', { edges: [] }));
    expect(await runOf(api, id)).toEqual({ reply: 'Two', revision: 2, version: 2 });
    expect((await api.send(`PUT /graphs/${id}/live`, { version: 3 })).status).toBe(404);
    expect((await api.send(`PUT /graphs/${id}/live`, { version: 1, reason: 'Two is rude' })).body.live).toBe(true);
    expect(await runOf(api, id)).toEqual({ reply: 'One', revision: 1, version: 1 });
    expect((await api.send(`GET /graphs/${id}`)).body).toMatchObject({
      revision: 3,
      live: { version: 1, revision: 1 },
    });
    expect((await deeds(api)).at(-1)).toMatchObject({
      action: 'version.reinstated',
      version: 1,
      detail: { replaced: 2, reason: 'Two is rude' },
    });
    expect((await publish(api, id, await revise(api, id, greeter('Three')))).version).toBe(3);
  });

  it('is made once by two who publish over the same live version', async () => {
    const { api } = await testServer();
    const id = await api.save(greeter('One'));
    await revise(api, id, greeter('Two'));
    const replies = await Promise.all(
      [1, 2, 2].map((revision) => api.send(`POST /graphs/${id}/versions`, { revision, replaces: null })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect(await deeds(api)).toHaveLength(1);
  });

  it('is not made without its audit entry, cannot be changed, and outlives its graph', async () => {
    const dataDir = temporaryDirectory();
    const { api } = await testServer({ dataDir });
    const database = await testDatabase(dataDir);
    const execute = (text) =>
      sql.raw(`${onPostgres ? 'set search_path = interlock_graphs;' : ''}${text}`).execute(database);
    const id = await api.save(greeter('One'));

    await execute('alter table audit rename to elsewhere');
    expect((await api.send(`POST /graphs/${id}/versions`, { revision: 1 })).status).toBe(500);
    expect((await api.send(`POST /graphs/${id}/revisions/1/sign-offs`)).status).toBe(500);
    expect((await api.send(`GET /graphs/${id}`)).body.live).toBeUndefined();
    await execute('alter table elsewhere rename to audit');
    const version = await publish(api, id, 1);
    expect(version).toMatchObject({ version: 1, signOffs: [] });

    await expect(execute('update versions set revision = 2')).rejects.toThrow('append-only');
    await expect(execute("update revisions set document = '{}'")).rejects.toThrow('append-only');
    expect((await api.send(`DELETE /graphs/${id}`)).status).toBe(204);
    expect((await api.send(`GET /graphs/${id}/versions/1`)).body).toEqual({ ...version, live: false });
    expect((await api.send(`POST /graphs/${id}/runs`)).status).toBe(404);
    expect((await deeds(api)).at(-1)).toMatchObject({ action: 'graph.deleted', version: 1 });
  });
});

describe('history', () => {
  it('tells edits that count from those that do not, and restores without losing any', async () => {
    const { api } = await testServer();
    const id = await api.save(greeter('One'));
    await revise(api, id, greeter('One', { layout: { start: { x: 8, y: 8 } } }));
    await revise(api, id, greeter('Two'));
    const restore = (latest) => api.send(`POST /graphs/${id}/revisions/1/restore`, { latest });
    expect((await restore(2)).body).toMatchObject({ status: 409, revision: 3 });
    expect((await restore(3)).body).toMatchObject({ revision: 4, document: greeter('One') });
    expect((await api.send(`GET /graphs/${id}/revisions`)).body.items).toMatchObject([
      { revision: 4, cosmetic: false, restoredFrom: 1, savedBy: { kind: 'local' } },
      { revision: 3, cosmetic: false },
      { revision: 2, cosmetic: true },
      { revision: 1, cosmetic: false },
    ]);
  });
});
