import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { line, question } from '../testing/graphs.ts';
import { collect, testRuntime } from '../testing/runtimes.ts';
import { STORES } from '../testing/stores.ts';

const person = (id) => ({ id, name: id, kind: 'person', roles: ['risk'], email: `${id}@Example.com` });
const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(person);
const APP = { id: 'app', name: 'app', kind: 'service', roles: [], madeBy: 'admin' };

async function started(asked, options = {}, { store = undefined, mode = 'live' } = {}) {
  const runtime = testRuntime({ store, notices: true });
  const graph = await runtime.load(line([question(asked)]), { mode });
  const run = await graph.run({}, options);
  const approve = (by) => runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' }, { by });
  const waiting = async (caller) => (await runtime.inbox(caller)).items.map(({ interrupt }) => interrupt);
  return { runtime, graph, run, approve, waiting };
}

describe.each(Object.entries(STORES))('on the %s store', (_, prepare) => {
  const create = prepare();
  async function open() {
    const store = await create();
    onTestFinished(() => store.close());
    return store;
  }

  it('answers that arrive together count once for each person, and no further than the quorum', async () => {
    const { runtime, run, approve, waiting } = await started({ quorum: 3, role: 'risk' }, {}, { store: await open() });
    const outcomes = async (people) =>
      (await Promise.allSettled(people.map(approve))).map(({ reason }) => reason?.code ?? 'ok').sort();
    expect(await outcomes([ann, ann, ann])).toEqual(['not-allowed', 'not-allowed', 'ok']);
    expect(await waiting(ann)).toEqual([]);
    expect(await waiting(bob)).toMatchObject([{ quorum: 3, approvals: [{ by: { name: 'ann' } }] }]);

    expect(await outcomes([bob, cy, person('di')])).toEqual(['not-open', 'ok', 'ok']);
    const { status, answered } = await runtime.get(run.id);
    expect([status, answered.map(({ approval }) => approval)]).toEqual(['succeeded', [1, 2, 3]]);
    expect(new Set(answered.map(({ by }) => by.id)).size).toBe(3);
  });

  it('a reminder is an event and a notice, and the run goes on waiting', async () => {
    const store = await open();
    const { runtime, run, approve } = await started({ remindEveryMs: 40, timeoutMs: 3_600_000 }, {}, { store });
    const reminders = async () =>
      (await collect(runtime.events(run.id, { follow: false }))).filter(({ type }) => type === 'interrupt.reminded');
    await vi.waitFor(async () => expect((await reminders()).length).toBeGreaterThan(1), { timeout: 60_000 });
    expect(await runtime.get(run.id)).toMatchObject({ status: 'waiting', interrupts: run.interrupts });
    expect((await approve(ann)).status).toBe('succeeded');
    // The memory store has no outbox.
    if (!store.outbox) return;
    const notices = (await store.outbox.take(Date.now(), Date.now() + 60_000, 2)).map(({ notice }) => notice);
    expect(notices.find(({ type }) => type === 'run.reminder').data).toMatchObject({
      status: 'waiting',
      reminded: [run.interrupts[0].id],
    });
  });

  it.each([
    ['a service', APP, [0, 1, 0]],
    ['a person', bob, [1, 1, 0]],
  ])(
    "a question with no role, in a run that %s started on someone's behalf, waits for that person",
    async (_, by, counts) => {
      const { waiting } = await started({}, { by, onBehalfOf: 'Ann@example.com' }, { store: await open() });
      expect((await Promise.all([by, ann, cy].map(waiting))).map(({ length }) => length)).toEqual(counts);
    },
  );
});

describe.each([{ quorum: 2 }, { notBy: ['ask'] }])('an answer without an identity, to a question with %j', (asked) => {
  it('is refused in a live run, whatever its port', async () => {
    const { runtime, run, approve } = await started(asked);
    const refusal = { code: 'not-allowed', message: expect.stringContaining('without an identity') };
    await expect(approve(undefined)).rejects.toMatchObject(refusal);
    await expect(runtime.answer(run.id, run.interrupts[0].id, { port: 'rejected' })).rejects.toMatchObject(refusal);
    expect((await runtime.get(run.id)).interrupts).toEqual(run.interrupts);
  });

  it("is someone new's in a sandbox run", async () => {
    const { approve } = await started(asked, {}, { mode: 'sandbox' });
    if (asked.quorum) await approve(undefined);
    expect((await approve(undefined)).status).toBe('succeeded');
  });
});

describe('onBehalfOf', () => {
  it('makes that person a starter too, whatever the letter case', async () => {
    const { run, approve, waiting } = await started({ role: 'risk' }, { by: bob, onBehalfOf: ' ANN@example.COM' });
    expect([run.onBehalfOf, await waiting(ann)]).toEqual(['ann@example.com', []]);
    await expect(approve(ann)).rejects.toThrow('on behalf of ann');
    await expect(approve({ ...ann, id: 'Ann@example.com', email: undefined })).rejects.toThrow('on behalf of ann');
    await expect(approve(bob)).rejects.toThrow('started this run');
    expect((await approve(cy)).status).toBe('succeeded');
  });

  it('is part of what an idempotency key compares', async () => {
    const { graph, run } = await started({}, { idempotencyKey: 'k', onBehalfOf: 'ann@example.com' });
    const again = (onBehalfOf, idempotencyKey = 'k') => graph.run({}, { idempotencyKey, onBehalfOf });
    expect((await again('Ann@Example.com')).id).toBe(run.id);
    for (const other of ['bob@example.com', undefined])
      await expect(again(other)).rejects.toMatchObject({ code: 'key-reused' });
    const raced = await Promise.allSettled([again('ann@example.com', 'race'), again('bob@example.com', 'race')]);
    expect(raced.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual(['key-reused', 'ok']);
  });

  it.each(['', 'ann', 5])('is refused if it is %j', async (onBehalfOf) => {
    await expect(started({}, { onBehalfOf })).rejects.toMatchObject({ code: 'invalid-input' });
  });
});
