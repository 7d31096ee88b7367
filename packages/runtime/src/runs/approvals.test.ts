import { describe, expect, it, vi } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { line, question } from '../testing/graphs.ts';
import { testRuntime, testStore } from '../testing/runtimes.ts';

const person = (id, ...roles) => ({ id, name: id, kind: 'person', roles });
const service = (id, madeBy, ...roles) => ({ id, name: id, kind: 'service', roles, madeBy });
const [clerk, officer, deputy] = [person('clerk'), person('officer', 'risk'), person('deputy', 'risk')];
const LOCAL = { id: 'local', name: 'Local user', kind: 'local', roles: [] };

const fourEyes = line([question({ id: 'first' }), question({ id: 'second', notBy: ['first'] })]);

async function started(document, by, options = {}, labels = {}) {
  const runtime = testRuntime(options);
  const run = await (await runtime.load(document, labels)).run({}, { by });
  const approve = async (answerer, node?) => {
    const { interrupts } = await runtime.get(run.id);
    const { id } = interrupts.find((open) => open.node === node) ?? interrupts[0];
    return runtime.answer(run.id, id, { port: 'approved' }, { by: answerer });
  };
  return { runtime, run, approve };
}

const refusal = (words) => ({ code: 'not-allowed', message: expect.stringContaining(words) });

describe('a role-bound approval', () => {
  const reviewed = line([question({ role: 'risk' })]);

  it('takes a person with the role who did not start the run, and the run says who that was', async () => {
    const { approve } = await started(reviewed, officer);
    await expect(approve(clerk)).rejects.toMatchObject(refusal('needs the role "risk"'));
    await expect(approve(officer)).rejects.toMatchObject(refusal('started this run'));
    await expect(approve(service('bot', 'clerk', 'risk'))).rejects.toMatchObject(refusal('no service'));
    const run = await approve(deputy);
    expect(run).toMatchObject({ status: 'succeeded', startedBy: { id: 'officer' } });
    expect(run.answered.map(({ by, port }) => [by, port])).toEqual([
      [{ id: 'deputy', name: 'deputy', kind: 'person' }, 'approved'],
    ]);
  });

  it('is not for whoever made the key that started the run', async () => {
    const { approve } = await started(reviewed, service('app', 'officer'));
    await expect(approve(officer)).rejects.toMatchObject(refusal('made the API key'));
    expect((await approve(deputy)).status).toBe('succeeded');
  });

  it('holds inside a subgraph', async () => {
    const outer = line([[{ id: 'sub', kind: 'subgraph', graph: 'inner' }, 'succeeded']], {
      subgraphs: { inner: reviewed },
    });
    const { approve } = await started(outer, officer);
    await expect(approve(officer)).rejects.toMatchObject(refusal('started this run'));
    expect((await approve(deputy)).status).toBe('succeeded');
  });

  it('stops nobody in a sandbox where there are no accounts', async () => {
    const { approve } = await started(
      line([question({ id: 'first' }), question({ role: 'risk', notBy: ['first'] })]),
      LOCAL,
      {},
      { mode: 'sandbox' },
    );
    await approve(LOCAL);
    const run = await approve(LOCAL);
    expect([run.status, run.startedBy]).toEqual(['succeeded', undefined]);
  });
});

describe('notBy', () => {
  it('bars whoever answered, and their keys, also after a restart', async () => {
    const store = await testStore();
    const { runtime, run, approve } = await started(fourEyes, clerk, { store });
    const [{ id }] = (await approve(clerk)).interrupts;
    await runtime.close();
    const later = testRuntime({ store });
    await later.load(fourEyes);
    const answer = (by) => later.answer(run.id, id, { port: 'approved' }, { by });
    await expect(answer(clerk)).rejects.toMatchObject(refusal('had a hand in an earlier answer'));
    await expect(answer(service('bot', 'clerk'))).rejects.toMatchObject(refusal('had a hand in an earlier answer'));
    expect((await answer(officer)).status).toBe('succeeded');
  });

  it('holds inside a subgraph, and may name one', async () => {
    const steps = [[{ id: 'sub', kind: 'subgraph', graph: 'inner' }, 'succeeded'], question({ notBy: ['sub'] })];
    const { approve } = await started(line(steps, { subgraphs: { inner: fourEyes } }), clerk);
    await approve(officer);
    await expect(approve(officer)).rejects.toMatchObject(refusal('had a hand in an earlier answer'));
    await approve(deputy);
    await expect(approve(deputy)).rejects.toMatchObject(refusal('had a hand in an earlier answer'));
    expect((await approve(clerk)).status).toBe('succeeded');
  });

  it('takes one of two answers that one person sends to parallel questions at once', async () => {
    const parallel = line([
      [{ id: 'fan', kind: 'fanout', branches: ['one', 'two'] }, 'one'],
      question({ id: 'left', notBy: ['right'] }),
      [{ id: 'meet', kind: 'join' }, 'ok'],
    ]);
    parallel.nodes.push(question({ id: 'right', notBy: ['left'] })[0]);
    parallel.edges.push({ from: 'fan', port: 'two', to: 'right' }, { from: 'right', port: 'approved', to: 'meet' });
    const { approve } = await started(parallel, clerk, { store: await testStore() });
    const outcomes = await Promise.allSettled([approve(officer, 'left'), approve(officer, 'right')]);
    expect(outcomes.map((outcome) => outcome.reason?.code ?? 'taken').sort()).toEqual(['not-allowed', 'taken']);
    expect((await approve(deputy)).status).toBe('succeeded');
  });
});

describe.each([
  ['memory', async () => createMemoryStore()],
  ['SQLite', () => testStore()],
])('the inbox, in %s', (_name, open) => {
  async function setUp() {
    const store = await open();
    const runtime = testRuntime({ store });
    const ask = async (asked, by) => (await runtime.load(line([question(asked)]))).run({}, { by });
    const inbox = async (caller, page?) => (await runtime.inbox(caller, page)).items.map(({ run }) => run.id);
    return { store, runtime, ask, inbox };
  }

  it('has what waits for me and I may answer, the earliest deadline first, until it closes', async () => {
    const { runtime, ask, inbox } = await setUp();
    const never = await ask({ role: 'risk' }, clerk);
    const late = await ask({ role: 'risk', timeoutMs: 9e6 }, officer);
    const soon = await ask({ role: 'risk', timeoutMs: 1e6 }, clerk);
    const own = await ask({}, clerk);
    expect(await inbox(deputy)).toEqual([soon.id, late.id, never.id]);
    expect(await inbox(officer)).toEqual([soon.id, never.id]);
    expect(await inbox(clerk)).toEqual([own.id]);
    expect(await inbox(LOCAL)).toHaveLength(4);

    const { next } = await runtime.inbox(officer, { limit: 1 });
    expect(await runtime.inbox(officer, { limit: 1, cursor: next })).toEqual({
      items: [{ run: expect.objectContaining({ id: never.id }), interrupt: never.interrupts[0] }],
    });

    await runtime.answer(soon.id, soon.interrupts[0].id, { port: 'rejected' }, { by: officer });
    await runtime.cancel(late.id);
    expect(await inbox(deputy)).toEqual([never.id]);
  });

  it('offers a second pair of eyes to everyone but the first', async () => {
    const { runtime, inbox } = await setUp();
    const run = await (await runtime.load(fourEyes)).run({}, { by: clerk });
    await runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' }, { by: clerk });
    expect([await inbox(clerk), await inbox(officer)]).toEqual([[], [run.id]]);
  });

  it('reads no run that waits for others, or no longer waits', async () => {
    const { store, runtime, ask, inbox } = await setUp();
    await Promise.all([ask({ role: 'legal' }, clerk), ask({}, clerk)]);
    await runtime.cancel((await ask({ role: 'risk' }, clerk)).id);
    const mine = await ask({ role: 'risk' }, clerk);
    const load = vi.spyOn(store, 'load');
    expect(await inbox(officer)).toEqual([mine.id]);
    expect(load.mock.calls).toEqual([[mine.id]]);
  });
});
