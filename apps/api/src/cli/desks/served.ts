import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RunView } from '@interlock/shared';
import { GraphStore } from '../../graphs/graph-store.ts';
import { configFrom } from '../config.ts';
import { isAlive, readServerNote } from '../server-note.ts';
import type { Visit } from './desk.ts';
import { serverDesk } from './server-desk.ts';
import { atStore, type Keeper, type Origin, whenFree } from './store-desk.ts';

/** Long enough for a server that is starting to say where it listens. */
const PATIENCE_MS = 15_000;

async function originOf(data: string, { graphId, revision }: RunView): Promise<Origin | undefined> {
  const path = join(data, 'graphs.db');
  const graphs = existsSync(path) ? await GraphStore.open(path) : undefined;
  const saved = await graphs?.revision(graphId, revision).finally(() => graphs.close());
  if (!saved) return undefined;
  const note = await readServerNote(data);
  return { document: saved.document, config: note ? note.config : (await configFrom()).file };
}

async function serverOf(data: string): Promise<string | undefined> {
  const note = await readServerNote(data);
  return note && isAlive(note) ? note.url : undefined;
}

/** The runs of a data directory's server: over HTTP while it is up, and otherwise in its store. */
export function servedRuns({ data, config }: Omit<Keeper, 'originOf'>): Visit | undefined {
  const path = join(data, 'runs.db');
  if (!existsSync(path)) return undefined;
  return async (work) => {
    const found = await whenFree(path, PATIENCE_MS, () => serverOf(data));
    if (typeof found === 'string') return work(serverDesk(found));
    return atStore(found, { data, config, originOf: (run) => originOf(data, run) }, work);
  };
}
