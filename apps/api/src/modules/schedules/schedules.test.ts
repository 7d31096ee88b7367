import type { AuditEntry, GraphDocument, Page, RunSummary, Schedule } from '@interlock/shared';
import { temporaryDirectory } from '@interlock/test-support/files';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createServices, openStores, runtimeOn } from '../../main.ts';
import { Disposables } from '../../platform/disposables.ts';
import { idempotencyKeySchema } from '../../platform/http/schemas.ts';
import { testTeam } from '../../testing/accounts.ts';
import { type Client, testServer } from '../../testing/server.ts';
import { locationOf, testDatabase } from '../../testing/storage.ts';
import { greeter, publish, revise } from '../../testing/versions.ts';
import { startDue } from './clock.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
/** It has no occurrence while a test runs. */
const LEAP_DAY = { cron: '0 0 29 2 *', timeZone: 'UTC' };

async function scheduled(api: Client, request: object, document: GraphDocument = greeter('Hello')): Promise<Schedule> {
  const id = await api.save(document);
  await publish(api, id, 1);
  const { status, body } = await api.send<Schedule>(`POST /graphs/${id}/schedules`, request);
  expect(status, JSON.stringify(body)).toBe(201);
  return body;
}

/** Opens a stopped server's data with no clock, so that the test says what time it is. */
async function stopped(dataDir: string) {
  const disposables = new Disposables();
  onTestFinished(() => disposables.close());
  const stores = await openStores(await locationOf(dataDir), disposables);
  const runtime = disposables.add(runtimeOn(stores, { worker: false }));
  const logger = pino({ level: 'silent' });
  const { schedules, runs } = createServices(stores, runtime, logger);
  const store = stores.scheduleStore;
  const tick = (now: number) => startDue({ store, schedules, runs, runtime, logger }, now);
  return { store, schedules, runtime, tick };
}

async function setAndStop(cron: string) {
  const dataDir = temporaryDirectory();
  const { api, server } = await testServer({ dataDir });
  const { id } = await scheduled(api, { ...LEAP_DAY, input: { n: 7 } });
  await server.close();
  const first = Date.parse('2090-01-01T09:00Z');
  await (await testDatabase(dataDir)).updateTable('schedules').set({ cron, next_at: first }).execute();
  return { id, first, ...(await stopped(dataDir)) };
}

describe('a schedule', () => {
  it('is started by the server, as whoever set it, and is in the audit log', async () => {
    const { admin, person, dataDir } = await testTeam();
    const { id, graphId } = await scheduled(admin, LEAP_DAY);
    const asha = await person('asha', ['run', 'view']);
    await asha.send(`PUT /schedules/${id}`, { ...LEAP_DAY, input: { n: 7 } });
    await admin.send(`PUT /schedules/${id}/paused`, { paused: true });
    expect((await admin.send<Schedule>(`GET /schedules/${id}`)).body).toMatchObject({ paused: true, next: [] });
    await admin.send(`PUT /schedules/${id}/paused`, { paused: false });

    await (await testDatabase(dataDir)).updateTable('schedules').set({ next_at: Date.now() }).execute();
    const latest = async () => (await admin.send<Schedule>(`GET /schedules/${id}`)).body.recent[0];
    await vi.waitFor(async () => expect((await latest())?.outcome).toBe('started'), { timeout: 60_000 });
    const run = await admin.until((await latest())?.runId ?? '', 'succeeded');
    expect(run).toMatchObject({ input: { n: 7 }, version: 1, startedBy: { id: asha.id } });

    expect((await admin.send(`DELETE /schedules/${id}`)).status).toBe(204);
    const { items } = (await admin.send<Page<AuditEntry>>(`GET /audit?graphId=${graphId}`)).body;
    expect(items.slice(0, 5).map(({ action, who }) => `${who.name} ${action}`)).toEqual([
      'admin schedule.deleted',
      'admin schedule.resumed',
      'admin schedule.paused',
      'asha schedule.changed',
      'admin schedule.set',
    ]);
    expect((await admin.send<Page<RunSummary>>('GET /runs')).body.items).toHaveLength(1);
  });

  it('starts one run however many processes find it due', async () => {
    const { id, first, tick, schedules, runtime } = await setAndStop('0 9 * * *');
    await tick(first - 1);
    expect((await runtime.list()).items).toEqual([]);
    await Promise.all([tick(first), tick(first), tick(first + 1)]);
    await tick(first + MINUTE);
    const { items } = await runtime.list();
    expect(items).toHaveLength(1);
    const { recent, next } = await schedules.get(id);
    expect(recent).toEqual([{ at: first, until: first, count: 1, outcome: 'started', runId: items[0]?.id }]);
    expect(next[0]).toBe(first + DAY);
  });

  it('starts its run under a key that no caller can give', async () => {
    const { first, tick, runtime } = await setAndStop('0 9 * * *');
    const lookUp = vi.spyOn(runtime, 'getByKey');
    await tick(first);
    expect(idempotencyKeySchema.safeParse(lookUp.mock.lastCall?.[1]).error?.issues).toMatchObject([
      { code: 'too_big' },
    ]);
  });

  it('finds the run that it started just before a crash, however late', async () => {
    const { id, first, tick, store, schedules, runtime } = await setAndStop('0 9 * * *');
    vi.spyOn(store, 'conclude').mockRejectedValueOnce(new Error('The process died.'));
    await tick(first);
    expect((await schedules.get(id)).recent[0]?.outcome).toBe('starting');
    await tick(first + 60 * MINUTE);
    const { items } = await runtime.list();
    expect(items).toHaveLength(1);
    expect((await schedules.get(id)).recent).toMatchObject([{ outcome: 'started', runId: items[0]?.id }]);
  });

  it('shows what it missed, and starts only an occurrence that is still in time', async () => {
    const { id, first, tick, schedules, runtime } = await setAndStop('0 9 * * *');
    await tick(first + 2 * DAY + 6 * MINUTE);
    expect((await runtime.list()).items).toEqual([]);
    await tick(first + 4 * DAY + 4 * MINUTE);
    expect((await runtime.list()).items).toHaveLength(1);
    expect((await schedules.get(id)).recent).toMatchObject([
      { at: first + 4 * DAY, outcome: 'started' },
      { at: first + 3 * DAY, outcome: 'missed', count: 1 },
      { at: first, until: first + 2 * DAY, outcome: 'missed', count: 3 },
    ]);
  });

  it('starts one run after a year of missed minutes', async () => {
    const { id, first, tick, schedules, runtime } = await setAndStop('* * * * *');
    const now = first + 365 * DAY;
    await tick(now);
    expect((await runtime.list()).items).toHaveLength(1);
    expect((await schedules.get(id)).recent).toMatchObject([
      { at: now, outcome: 'started' },
      { at: first, until: now - MINUTE, outcome: 'missed', count: 1000 },
    ]);
  });

  it('says why it cannot start once its setter is disabled, or its input no longer fits', async () => {
    const { admin, person, server, dataDir } = await testTeam();
    const unfit = await scheduled(admin, { ...LEAP_DAY, input: { n: 7 } });
    const state = { n: { type: 'integer', default: 1, writeOnly: true } } as const;
    await publish(admin, unfit.graphId, await revise(admin, unfit.graphId, greeter('Hello', { state })));
    const asha = await person('asha', ['run', 'view']);
    const orphan = (await asha.send<Schedule>(`POST /graphs/${unfit.graphId}/schedules`, LEAP_DAY)).body;
    await admin.send(`PUT /people/${asha.id}`, { disabled: true });
    expect((await admin.send<Page<Schedule>>('GET /schedules')).body.items).toMatchObject([
      { problem: expect.stringContaining('asha set this schedule, and may no longer start runs') },
      { problem: expect.stringContaining('"n" is a secret'), input: { n: '***' } },
    ]);

    await server.close();
    const { tick, schedules, runtime } = await stopped(dataDir);
    await tick(orphan.next[0] ?? 0);
    expect((await runtime.list()).items).toEqual([]);
    const { recent, problem } = await schedules.get(orphan.id);
    expect(recent).toMatchObject([{ outcome: 'failed', reason: problem }]);
  });

  it('is refused for a draft, a bad input or a caller without both roles, and goes with its graph', async () => {
    const { admin, person } = await testTeam();
    const draft = await admin.save(greeter('Hello'));
    expect((await admin.send(`POST /graphs/${draft}/schedules`, LEAP_DAY)).status).toBe(409);
    const { id, graphId } = await scheduled(admin, LEAP_DAY);
    const add = `POST /graphs/${graphId}/schedules`;
    expect(await admin.send(add, { ...LEAP_DAY, input: { n: 'seven' } })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('The input does not fit version 1') },
    });
    for (const role of ['run', 'view']) {
      const someone = await person(role, [role]);
      expect((await someone.send(add, LEAP_DAY)).status).toBe(403);
      expect((await someone.send(`DELETE /schedules/${id}`)).status).toBe(403);
    }
    await admin.send(`DELETE /graphs/${graphId}`);
    expect((await admin.send(`GET /schedules/${id}`)).status).toBe(404);
  });
});
