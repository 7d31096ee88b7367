// A run is parked when `interlock run` exits while it waits. Parked runs have their own store, so they can be saved
// while a server locks runs.db, and so that no server resumes an unpublished graph with its own connections.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '@interlock/runtime';
import { closeDatabase, openDatabase, type Schema } from '@interlock/runtime/database';
import { carryWaitsTo } from '@interlock/runtime/stand-ins';
import type { IncomingEvent } from '@interlock/shared';
import type { Kysely } from 'kysely';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import type { WithClient } from './client.ts';
import { type Directory, type Origin, openWhenFree, type StoreKind, sendIn, withStoreClient } from './store.ts';

interface Tables {
  origins: { run_id: string; origin: string };
}

const ORIGINS: Schema<'sqlite'> = {
  name: 'command-line.origins',
  migrations: [{ sqlite: 'create table origins (run_id text primary key, origin text not null)' }],
};

/** Another command may lock the store for as long as the run that it answered keeps running. */
const LOCK_TIMEOUT_MS = 10 * 60_000;

const storeIn = (data: string): string => join(data, 'command-line.db');

async function withOrigins<Result>(data: string, use: (origins: Kysely<Tables>) => Promise<Result>): Promise<Result> {
  const origins = await openDatabase<Tables>(join(data, `${ORIGINS.name}.db`), ORIGINS);
  return use(origins).finally(() => closeDatabase(origins));
}

export const openParkedRuns = (data: string): Promise<Store> => openWhenFree(storeIn(data), LOCK_TIMEOUT_MS);

export async function keepOrigin(data: string, runId: string, origin: Origin): Promise<void> {
  const row = { run_id: runId, origin: JSON.stringify(origin) };
  await withOrigins(data, (origins) => origins.insertInto('origins').values(row).execute());
}

/** Copies a waiting run into the data directory, with the events of `sent` that it has not taken. Close its runtime first. */
export async function park(
  data: string,
  from: Store,
  runId: string,
  origin: Origin,
  sent: IncomingEvent[],
): Promise<void> {
  const stored = await from.load(runId);
  if (!stored?.secrets) throw new Error(`Run ${runId} is not waiting.`);
  const { header, snapshot, secrets, wakeAt } = stored;
  const commit = { header, snapshot, secrets, wakeAt, events: await from.events(runId, 0) };
  const isTaken = ({ name, id }: IncomingEvent): boolean =>
    commit.events.some((event) => event.type === 'receive.closed' && event.event === name && event.eventId === id);
  try {
    const store = await openParkedRuns(data);
    await keepOrigin(data, runId, origin)
      .then(async () => {
        await store.commit(runId, 0, { ...commit, incoming: await carryWaitsTo(store, stored) });
        for (const event of sent) if (!isTaken(event)) await sendIn(store, event);
      })
      .finally(() => store.close());
  } catch (error) {
    throw new CommandError(`The run is waiting, but could not be kept in ${data}: ${reasonOf(error)}`);
  }
}

/** Returns undefined unless `interlock run` parked this run here. */
export async function parkedOrigin(data: string, runId: string): Promise<Origin | undefined> {
  if (!existsSync(storeIn(data))) return undefined;
  const row = await withOrigins(data, (origins) =>
    origins.selectFrom('origins').select('origin').where('run_id', '=', runId).executeTakeFirst(),
  );
  return row && JSON.parse(row.origin);
}

/** Returns undefined if no run was ever parked in this directory. */
export function parkedRuns({ data, config }: Directory): WithClient | undefined {
  if (!existsSync(storeIn(data))) return undefined;
  const kind: StoreKind = {
    data,
    config,
    // `interlock run` uses a graph's name as its id.
    nameOf: async ({ graphId }) => graphId,
    originOf: ({ id }) => parkedOrigin(data, id),
    answer: (runtime, { id }, { interruptId, answer }) => runtime.answer(id, interruptId, answer, { wait: false }),
  };
  return async (work) => withStoreClient(await openParkedRuns(data), kind, work);
}
