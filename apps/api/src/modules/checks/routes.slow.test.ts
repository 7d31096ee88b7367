import { fixture } from '@interlock/test-support/files';
import { pino } from 'pino';
import { describe, expect, it, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { checkDocument } from './service.ts';

vi.setConfig({ testTimeout: 180_000 });

describe('POST /api/check', () => {
  it('gives every rule a verdict, with a counterexample for one that is broken', async () => {
    const { api } = await testServer();
    const { body } = await api.send('POST /check', { document: fixture('transfer-flawed') });
    expect(body.ok).toBe(false);
    expect(body.rules.filter(({ verdict }) => verdict !== 'proved')).toMatchObject([
      { id: 'new-payee-otp', verdict: 'broken', counterexample: { expect: { status: 'blocked' } } },
    ]);
    expect(body.rules.map(({ id }) => id)).toContain('approval:execute_transfer');
    expect((await api.send('POST /check', { document: fixture('transfer') })).body.ok).toBe(true);
  });

  it('has the warnings that take a solver, which do not fail a graph', async () => {
    const { api } = await testServer();
    const document = fixture('transfer');
    document.nodes.find(({ id }) => id === 'funds').cases.push({ port: 'never', when: 'amount > balance + 1' });
    document.edges.push({ from: 'funds', port: 'never', to: 'declined' });
    document.rules.push({ id: 'idle', at: { node: 'sent' }, when: 'amount < 0', require: 'false' });
    const { body } = await api.send('POST /check', { document });
    expect(body.ok).toBe(true);
    expect(body.diagnostics).toContainEqual(
      expect.objectContaining({ code: 'dead-branch', node: 'funds', port: 'never' }),
    );
    expect(body.diagnostics).toContainEqual(expect.objectContaining({ code: 'vacuous-rule', rule: 'idle' }));
  });

  it('gives the run that shows a warning about side effects', async () => {
    const { api } = await testServer();
    const { body } = await api.send('POST /check', { document: fixture('effects/deliberate-second-payment') });
    expect(body.ok).toBe(true);
    expect(body.diagnostics).toMatchObject([
      { code: 'pays-again', node: 'paying', counterexample: { input: { amount: 1 }, expect: { status: 'succeeded' } } },
    ]);
  });

  it('gives no verdicts where there are errors', async () => {
    const { api } = await testServer();
    const { body } = await api.send('POST /check', { document: { ...fixture('transfer'), edges: [] } });
    expect(body).toMatchObject({ ok: false, fingerprint: null, rules: [] });
  });

  it.each([
    ['enforced', true, true],
    ['unknown', false, true],
    ['broken', false, false],
  ])('a rule that is %s is ok: %s, and with allowUnknown: %s', async (verdict, strictly, leniently) => {
    const prover = { prove: async () => ({ rules: [{ id: 'rule', verdict }], diagnostics: [] }) };
    const ok = async (allowUnknown) => (await checkDocument(prover, fixture('chain'), { allowUnknown })).ok;
    expect([await ok(false), await ok(true)]).toEqual([strictly, leniently]);
  });

  it('stops the solve of a request that is dropped, and logs no failure', async () => {
    const lines = [];
    const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
    const { api } = await testServer({ logger });
    const dropped = new AbortController();
    // Its turn comes only after the first, which has to start the solver.
    const first = api.send('POST /check', { document: fixture('transfer') });
    const body = JSON.stringify({ document: fixture('transfer') });
    const second = fetch(`${api.url}/api/cover`, { method: 'POST', body, signal: dropped.signal }).catch(() => {});
    await first;
    dropped.abort();
    await second;
    const logged = expect.objectContaining({ msg: 'request', path: '/api/cover', status: 499 });
    await vi.waitFor(() => expect(lines).toContainEqual(logged), { timeout: 60_000 });
    expect(lines.filter(({ level }) => level >= logger.levels.values.error)).toEqual([]);
    expect((await api.send('POST /check', { document: fixture('chain') })).body.ok).toBe(true);
  });
});

it('POST /api/cover and /api/diff answer for graphs that run, and refuse those with errors', async () => {
  const { api } = await testServer();
  const [sound, faulty] = [fixture('transfer'), { ...fixture('transfer'), edges: [] }];
  expect((await api.send('POST /cover', { document: fixture('chain') })).body.scenarios.length).toBeGreaterThan(1);
  expect((await api.send('POST /diff', { old: sound, new: fixture('transfer-flawed') })).body).toMatchObject({
    same: false,
    examples: expect.arrayContaining([
      expect.objectContaining({ expect: expect.objectContaining({ brokenRules: ['new-payee-otp'] }) }),
    ]),
  });
  expect((await api.send('POST /cover', { document: faulty })).body).toMatchObject({
    status: 422,
    diagnostics: expect.any(Array),
  });
  expect((await api.send('POST /diff', { old: faulty, new: sound })).body.detail).toMatch(/^The old graph has errors/);
});

it('POST /api/check reports on any document', async () => {
  const { api } = await testServer();
  const check = async (document) => (await api.send('POST /check', { document })).body;
  expect(await check(fixture('transfer'))).toMatchObject({
    ok: true,
    fingerprint: expect.any(String),
    rules: Array(6).fill({ verdict: 'proved' }),
  });
  expect(await check(fixture('invalid/unwired-port'))).toMatchObject({ ok: false, fingerprint: null });
  expect((await check('text')).diagnostics).toMatchObject([{ code: 'invalid-document' }]);
});
