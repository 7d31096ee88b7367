// A real PostgreSQL and the real DBOS, of which a process has one worker. A model's replies are scripted on loopback.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseConfig } from '../../config/config.ts';
import { createModels } from '../../models/index.ts';
import { Postgres } from '../../stores/postgres/connection.ts';
import { openPostgresStore } from '../../stores/postgres/open.ts';
import { lockNamed } from '../../stores/sql/locks.ts';
import { askThenAct, callOf, forEachItem, line, oneCall, question, toolOf } from '../../testing/graphs.ts';
import { backend, json } from '../../testing/http.ts';
import { modelServer } from '../../testing/model-server.ts';
import { query, setUpPostgres } from '../../testing/postgres.ts';
import { collect, gate, testRuntime } from '../../testing/runtimes.ts';

const SOON = { timeout: 120_000, interval: 50 };
const APPROVED = { port: 'approved' };
const NO_WAIT = { wait: false };

describe('runtimes that share PostgreSQL', () => {
  const postgres = setUpPostgres();

  /** `join` adds a runtime with the graph loaded. It is a worker only if told so. */
  async function cluster(document, options = {}) {
    const url = await postgres.database();
    const join = async (own = {}) => {
      const store = await openPostgresStore(url);
      onTestFinished(() => store.close());
      const runtime = testRuntime({ store, worker: false, onError: () => undefined, ...options, ...own });
      return { ...runtime, store, graph: await runtime.load(document) };
    };
    return { url, join, tasks: () => query(url, 'select * from interlock_runs.tasks') };
  }
  const statusOf = (runtime, run) => expect.poll(async () => (await runtime.get(run.id)).status, SOON);

  it('start a run on one, answer it on a second, make its call on a third, and follow it on the first', async () => {
    const [elsewhere, act] = [vi.fn(), vi.fn(() => ({}))];
    const { join, tasks } = await cluster(askThenAct(), { tools: { act: elsewhere } });
    const [first, second] = [await join(), await join(), await join({ worker: {}, tools: { act } })];
    const run = await first.graph.run();
    const followed = collect(first.events(run.id));
    const answer = (_, index) => [first, second][index % 2].answer(run.id, run.interrupts[0].id, APPROVED);
    const answers = await Promise.allSettled(Array.from({ length: 50 }, answer));

    expect(answers.flatMap(({ value }) => value?.status ?? [])).toEqual(['succeeded']);
    expect(new Set(answers.flatMap(({ reason }) => reason?.code ?? []))).toEqual(new Set(['not-open']));
    expect(await followed).toEqual(await collect(second.events(run.id)));
    expect([act.mock.calls.length, elsewhere.mock.calls.length, await tasks()]).toEqual([1, 0, []]);
  });

  it('time an attempt from its start, and not from when it was queued', async () => {
    const never = (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve));
    const tools = { quick: toolOf('write', { timeoutMs: 300 }), stuck: toolOf('write', { timeoutMs: 300 }) };
    const document = line([callOf('quick'), callOf('stuck')], { tools });
    const { join } = await cluster(document, { tools: { quick: () => ({}), stuck: never } });
    const server = await join();
    const run = await server.graph.run({}, NO_WAIT);
    await expect.poll(() => Date.now(), SOON).toBeGreaterThan(run.startedAt + 600);
    await join({ worker: {} });
    await statusOf(server, run).toBe('unknown');
    expect((await server.get(run.id)).path).toEqual(['start.next', 'quick.ok', 'stuck.unknown']);
  });

  it('report a timeout, and do not call, where an attempt is already marked as started', async () => {
    const act = vi.fn();
    const { join, tasks } = await cluster(oneCall(toolOf('write')), { tools: { act } });
    const server = await join();
    const run = await server.graph.run({}, NO_WAIT);
    const [{ id }] = await tasks();
    expect(await server.store.queue.claim(run.id, id, 'a worker that died')).toBe('ours');
    await join({ worker: {} });
    await statusOf(server, run).toBe('unknown');
    expect(act).not.toHaveBeenCalled();
  });

  it('take over the job of a worker that is not heard of, and delete old jobs', async () => {
    const onError = vi.fn();
    const { url, join } = await cluster(oneCall(toolOf('write')), { tools: { act: () => ({}) }, onError });
    const server = await join();
    const run = await server.graph.run({}, NO_WAIT);
    const job = (set) =>
      query(url, `update interlock_dbos.workflow_status set ${set} where name = 'job' returning status`);
    await job("status = 'PENDING', executor_id = 'gone'");
    await join({ worker: {} });
    await statusOf(server, run).toBe('succeeded');
    await expect.poll(() => job("completed_at = case status when 'SUCCESS' then 0 end"), SOON).toEqual([]);
    expect(onError).not.toHaveBeenCalled();
  });

  it('start no queued call after a cancel, and await a write that is under way', async () => {
    const { act, reached, open } = gate();
    const calls = vi.fn(act);
    const { join } = await cluster(oneCall(toolOf('write', { timeoutMs: 170_000 })), { tools: { act: calls } });
    const [server] = [await join(), await join({ worker: { calls: 1 } })];
    const underWay = await server.graph.run({}, NO_WAIT);
    await reached;
    const queued = await server.graph.run({}, NO_WAIT);
    expect(await server.cancel(queued.id)).toMatchObject({ status: 'cancelled', calls: { act: 0 } });
    expect((await server.cancel(underWay.id, NO_WAIT)).status).toBe('running');
    open({});
    await statusOf(server, underWay).toBe('cancelled');
    expect([(await server.get(underWay.id)).calls, calls.mock.calls.length]).toEqual([{ act: 1 }, 1]);
  });

  it('abort a read on the worker when its run is cancelled elsewhere', async () => {
    const act = vi.fn(() => new Promise(() => undefined));
    const { join } = await cluster(oneCall(toolOf('read', { timeoutMs: 170_000 })), { tools: { act } });
    const [server] = [await join(), await join({ worker: {} })];
    const run = await server.graph.run({}, NO_WAIT);
    await expect.poll(() => act.mock.calls.length, SOON).toBe(1);
    expect((await server.cancel(run.id)).status).toBe('cancelled');
    await expect.poll(() => act.mock.calls[0][1].signal.aborted, SOON).toBe(true);
  });

  it('fire a deadline that passed while there was no worker', async () => {
    const { join } = await cluster(line([question({ timeoutMs: 200 })]));
    const server = await join();
    const run = await server.graph.run();
    await join({ worker: {} });
    await statusOf(server, run).toBe('refused');
  });

  it("queue no more of a connection's calls than it has places", async () => {
    const { url } = await backend(json({}));
    const config = parseConfig({ connections: { core: { type: 'http', baseUrl: url, maxConcurrent: 3 } } });
    const { join, tasks } = await cluster(forEachItem(), { config });
    const servers = [await join(), await join()];
    const runs = await Promise.all(servers.map(({ graph }) => graph.run({ items: [1, 2, 3, 4, 5, 6] }, NO_WAIT)));
    expect((await tasks()).filter((task) => task.is_queued)).toHaveLength(3);
    await join({ worker: {} });
    for (const run of runs) await statusOf(servers[0], run).toBe('succeeded');
    expect((await servers[0].get(runs[1].id)).state.total).toBe(21);
  });

  it("commit while a connection's places are being counted, and admit afterwards", async () => {
    const { url: baseUrl } = await backend(json({}));
    const config = parseConfig({ connections: { core: { type: 'http', baseUrl, maxConcurrent: 3 } } });
    const { url, join, tasks } = await cluster(forEachItem(), { config });
    const server = await join();
    const rival = new Postgres(url);
    onTestFinished(() => rival.close());
    const queued = async () => (await tasks()).filter((task) => task.is_queued).length;
    const run = await rival.transact('runs', async ({ tables }) => {
      await lockNamed(tables, 'limit core');
      const started = await server.graph.run({ items: [1, 2, 3, 4, 5, 6] }, NO_WAIT);
      expect(await queued()).toBe(0);
      return started;
    });
    await expect.poll(queued, SOON).toBe(3);

    // As if the server had died before that.
    await query(url, 'update interlock_runs.tasks set is_queued = false; delete from interlock_dbos.workflow_status');
    await join({ worker: {} });
    await statusOf(server, run).toBe('succeeded');
  });

  it('read a snapshot only to step it, and cancel a run whose tool no worker has', async () => {
    const { join } = await cluster(oneCall(toolOf('write')), { tools: { act: () => ({}) } });
    const [server, worker] = [await join(), await join({ worker: {} })];
    const load = vi.spyOn(worker.store, 'load');
    await server.graph.run();
    expect(load).toHaveBeenCalledOnce();
    await worker.close();

    const run = await server.graph.run({}, NO_WAIT);
    await server.cancel(run.id, NO_WAIT);
    await testRuntime({ store: worker.store, findDocument: async () => oneCall(toolOf('write')) }).ready;
    await statusOf(server, run).toBe('cancelled');
  });

  it('give a tool its secret, and keep that out of the queue', async () => {
    const code = { type: 'string', writeOnly: true };
    const tools = { act: toolOf('write', { input: { type: 'object', properties: { code } } }) };
    const document = line([callOf('act', { args: { code: 'code' } })], { state: { code }, inputs: ['code'], tools });
    const act = vi.fn(() => ({}));
    const { url, join, tasks } = await cluster(document, { tools: { act } });
    const server = await join();
    const run = await server.graph.run({ code: 'open sesame' }, NO_WAIT);
    const jobs = await query(url, 'select * from interlock_dbos.workflow_input');
    expect([jobs.length, JSON.stringify([jobs, await tasks()]).includes('sesame')]).toEqual([1, false]);
    await join({ worker: {} });
    await statusOf(server, run).toBe('succeeded');
    expect(act.mock.calls[0][0]).toEqual({ code: 'open sesame' });
    expect(await query(url, 'select * from interlock_runs.secrets')).toEqual([]);
  });

  it("show a model's words on another process", async () => {
    const text = `Ten ${'₹'.repeat(9000)}`;
    const models = createModels({ default: (await modelServer([{ text }])).config });
    const clerk = { id: 'clerk', kind: 'specialist', instructions: 'Help.', writes: ['reply'] };
    const { join } = await cluster(line([[clerk, 'succeeded']], { state: { reply: { type: 'string' } } }), { models });
    const server = await join();
    const run = await server.graph.run({}, NO_WAIT);
    let shown = '';
    server.watchText(run.id, (piece) => {
      shown = shown.slice(0, piece.offset) + piece.text;
    });
    await join({ worker: {} });
    await expect.poll(() => shown, SOON).toBe(text);
  });

  it('keep a reply while the database is down, and tell a follower once it is back', async () => {
    const { act, reached, open } = gate();
    const { join } = await cluster(oneCall(toolOf('write', { timeoutMs: 170_000 })), { tools: { act } });
    const [server] = [await join(), await join({ worker: {} })];
    const run = await server.graph.run({}, NO_WAIT);
    const followed = collect(server.events(run.id));
    await reached;
    await postgres.server.crash();
    open({});
    await expect(server.graph.run()).rejects.toMatchObject({ code: 'stalled' });
    await postgres.server.start();
    expect((await followed).at(-1)).toMatchObject({ type: 'run.ended', status: 'succeeded' });
  });

  it('migrate an empty database together, and refuse one of a later version', async () => {
    const url = await postgres.database('empty');
    const stores = await Promise.all([1, 2, 3].map(() => openPostgresStore(url)));
    expect(new Set(await Promise.all(stores.map((store) => store.hmacKey()))).size).toBe(1);
    await Promise.all(stores.map((store) => store.close()));
    await query(url, 'insert into interlock_runs.migrations values (1000)');
    await expect(openPostgresStore(url)).rejects.toMatchObject({ code: 'store-too-new' });
  });

  it('name the database, and never its password, where it cannot be opened', async () => {
    const failure = await openPostgresStore(postgres.server.url.replace(/:\w+@/, ':hunter2@')).catch(String);
    expect(failure).toMatch(/Cannot open the database 127\.0\.0\.1:\d+\/postgres: password authentication failed/);
    expect(failure).not.toContain('hunter2');
  });
});
