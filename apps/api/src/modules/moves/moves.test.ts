import type { AuditEntry, GraphDocument, Page, RunMove, RunSummary, RunView } from '@interlock/shared';
import { temporaryDirectory } from '@interlock/test-support/files';
import { expect, it, onTestFinished, vi } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { type Client, testServer } from '../../testing/server.ts';
import { greeter, publish, revise } from '../../testing/versions.ts';
import { AuditLog } from '../audit/store.ts';

function asking(question: string, maximum: number): GraphDocument {
  const document = greeter(question, { state: { n: { type: 'integer', default: 1, maximum } } });
  document.nodes.push({ id: 'ask', kind: 'interrupt', question });
  document.edges.splice(1, 1, { from: 'read', port: 'ok', to: 'ask' }, { from: 'ask', port: 'approved', to: 'done' });
  return document;
}

/** Leaves a run that fits version 2 and one that does not, both waiting on version 1. */
async function setUp(api: Client) {
  const id = await api.save(asking('Old?', 1000));
  await publish(api, id, 1);
  const start = async (n: number) =>
    api.until((await api.send<RunView>(`POST /graphs/${id}/runs`, { input: { n } })).body.id, 'waiting');
  const [small, large] = [await start(5), await start(500)];
  await publish(api, id, await revise(api, id, asking('New?', 100)));
  await start(7);
  return { small, large, path: `/graphs/${id}/versions/2/moves` };
}

const logged = async (api: Client) => (await api.send<Page<AuditEntry>>('GET /audit?action=run.moved')).body.items;

it('shows which runs can move, moves them for a publisher, and logs it', async () => {
  const { admin, person } = await testTeam();
  const { small, large, path } = await setUp(admin);
  const operator = await person('olga', ['view', 'run']);
  expect((await operator.send<Page<RunMove>>(`GET ${path}`)).body.items).toMatchObject([
    { run: { id: large.id }, obstacles: [expect.stringContaining('no longer takes the run’s value')] },
    { run: { id: small.id }, obstacles: [], changes: [expect.stringContaining('asked anew')] },
  ]);
  expect((await operator.send(`POST ${path}`, { runs: [small.id] })).status).toBe(403);
  expect((await admin.send(`POST ${path}`, { runs: [small.id, 'nothing'] })).status).toBe(404);

  const request = { runs: [small.id, large.id], reason: 'Clearer' };
  const move = async () =>
    (await admin.send<Page<RunMove>>(`POST ${path}`, request)).body.items.map(({ moved }) => moved);
  expect([await move(), await move()]).toEqual([
    [true, false],
    [false, false],
  ]);
  expect(await logged(admin)).toMatchObject([
    { who: { id: admin.id }, runId: small.id, version: 2, detail: { from: 1, reason: 'Clearer' } },
  ]);
  expect((await admin.send<Page<RunSummary>>('GET /runs?value=5')).body.items).toMatchObject([
    { id: small.id, version: 2, waitsFor: [{ question: 'New?' }] },
  ]);
});

it('logs after a restart a move that a crash kept from the log, and runs the new version', async () => {
  const dataDir = temporaryDirectory();
  const first = await testServer({ dataDir });
  const { small, path } = await setUp(first.api);
  const failing = vi
    .spyOn(AuditLog.prototype, 'recordOncePerVersion')
    .mockRejectedValueOnce(new Error('The process died.'));
  onTestFinished(() => failing.mockRestore());
  await first.api.send(`POST ${path}`, { runs: [small.id] });
  expect(await logged(first.api)).toEqual([]);
  await first.server.close();

  const { api } = await testServer({ dataDir });
  expect(await logged(api)).toMatchObject([{ runId: small.id, version: 2 }]);
  await api.answer(await api.until(small.id, 'waiting'));
  expect(await api.until(small.id, 'succeeded')).toMatchObject({ version: 2, reply: 'New?' });
});
