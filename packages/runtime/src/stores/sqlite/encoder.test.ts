import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { forEachItem } from '../../testing/graphs.ts';
import { testRuntime } from '../../testing/runtimes.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { openSqliteStore } from './open.ts';

vi.setConfig({ testTimeout: 120_000 });

const ITEMS = 150;
const newPath = () => join(temporaryDirectory(), 'runs.db');
const asJson = (value) => JSON.parse(JSON.stringify(value));

function ask(path, query) {
  const connection = new Database(path);
  const [[answer]] = connection.prepare(query).raw().all();
  connection.close();
  return answer;
}

async function setUp(path, act) {
  const store = await openSqliteStore(path);
  onTestFinished(() => store.close());
  const runtime = testRuntime({ store, tools: { act } });
  return { store, runtime, load: () => runtime.load(forEachItem({ maxConcurrent: 1 })) };
}

it('gives back each commit of a long run as it was made, though it patches snapshots and packs events', async () => {
  const path = newPath();
  const { store, load } = await setUp(path, (args) => args);
  const commit = store.commit.bind(store);
  const [events, differing] = [[], []];
  let mostPatches = 0;
  store.commit = async (id, version, given) => {
    events.push(...asJson(given.events));
    const stored = await commit(id, version, given);
    if (JSON.stringify((await store.load(id)).snapshot) !== JSON.stringify(given.snapshot)) differing.push(version);
    if (version % 10 === 0) mostPatches = Math.max(mostPatches, ask(path, 'select count(*) from patches'));
    return stored;
  };
  const { id, state } = await (await load()).run({ items: Array(ITEMS).fill(1) });

  expect([state.total, differing]).toEqual([ITEMS, []]);
  for (const after of [0, 1, 500, events.length]) expect(await store.events(id, after)).toEqual(events.slice(after));
  expect(mostPatches).toBeGreaterThan(5);
  expect(ask(path, 'select count(*) from patches')).toBe(0);
  expect(ask(path, 'select sum(length(events)) from events')).toBeLessThan(JSON.stringify(events).length / 4);
});

it('goes on from its patches after a crash', async () => {
  const [path, leftBehind] = [newPath(), newPath()];
  let calls = 0;
  const first = await setUp(path, (args) => {
    if (++calls === ITEMS - 10) cpSync(dirname(path), dirname(leftBehind), { recursive: true });
    return args;
  });
  const { id } = await (await first.load()).run({ items: Array(ITEMS).fill(1) });
  expect(ask(leftBehind, 'select count(*) from patches')).toBeGreaterThan(1);

  const act = vi.fn((args) => args);
  const second = await setUp(leftBehind, act);
  await second.load();
  await expect.poll(async () => (await second.runtime.get(id)).status, { timeout: 60_000 }).not.toBe('running');
  // The read that was cut off, and the ten after it.
  expect(act).toHaveBeenCalledTimes(11);
  expect(ask(leftBehind, 'select count(*) from patches')).toBe(0);
});
