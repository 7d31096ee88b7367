import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ApprovalService } from '@interlock/api/modules/approvals/service';
import { AuditLog } from '@interlock/api/modules/audit/store';
import { graphNamer } from '@interlock/api/modules/graphs/names';
import { GraphStore } from '@interlock/api/modules/graphs/store';
import { assertNotMoved } from '@interlock/api/platform/db/moved';
import { assertRunsKept } from '@interlock/api/platform/db/sqlite';
import type { Runtime } from '@interlock/runtime';
import type { RunView } from '@interlock/shared';
import { pino } from 'pino';
import { configFrom } from '../support/config.ts';
import { OPERATOR } from '../support/operator.ts';
import { isAlive, readServerNote } from '../support/server-info.ts';
import { CannotDo, reasonOf } from '../terminal/exit.ts';
import type { Reply, Visit } from './client.ts';
import { serverDesk } from './http.ts';
import { atStore, type Directory, type Keeper, type Origin, whenFree } from './store.ts';

/** This is long enough for a starting server to write down where it listens. */
const PATIENCE_MS = 15_000;

async function withGraphs<Result>(data: string, use: (graphs: GraphStore) => Promise<Result>): Promise<Result> {
  const graphs = await GraphStore.open(join(data, 'graphs.db'));
  return use(graphs).finally(() => graphs.close());
}

function revisionsIn(data: string): Pick<GraphStore, 'revision'> {
  // A store that was made through the library has no graphs.db beside it.
  const hasGraphs = existsSync(join(data, 'graphs.db'));
  return {
    revision: async (id, number) => (hasGraphs ? withGraphs(data, (graphs) => graphs.revision(id, number)) : undefined),
  };
}

async function originOf(data: string, { graphId, revision }: RunView): Promise<Origin | undefined> {
  const saved = await revisionsIn(data).revision(graphId, revision);
  if (!saved) return undefined;
  const note = await readServerNote(data);
  return { document: saved.document, config: note ? note.config : (await configFrom()).file };
}

/**
 * Answers through the server's own service, so that the audit log has the answer. A question with a role is refused, so
 * stopping the server does not get around the role.
 */
export async function giveAsOperator(
  { database }: GraphStore,
  runtime: Runtime,
  run: RunView,
  { interruptId, answer }: Reply,
): Promise<RunView> {
  const role = run.interrupts.find(({ id }) => id === interruptId)?.role;
  if (run.startedBy && role !== undefined) {
    throw new CannotDo(`Only a person with the role "${role}" may answer this. They sign in to the server to do so.`);
  }
  const approvals = new ApprovalService(runtime, new AuditLog(database), pino(process.stderr));
  return approvals.answer(run.id, interruptId, answer, OPERATOR);
}

async function serverOf(data: string): Promise<string | undefined> {
  const note = await readServerNote(data);
  return note && isAlive(note) ? note.url : undefined;
}

/** Reaches the runs of a data directory's server: over HTTP while it is up, and otherwise in its store. */
export function servedRuns({ data, config }: Directory): Visit | undefined {
  const path = join(data, 'runs.db');
  try {
    assertRunsKept(data);
  } catch (error) {
    throw new CannotDo(reasonOf(error));
  }
  if (!existsSync(path)) return undefined;
  const keeper: Keeper = {
    data,
    config,
    isServed: true,
    nameOf: graphNamer(revisionsIn(data)),
    originOf: (run) => originOf(data, run),
    give: (runtime, run, reply) => withGraphs(data, (graphs) => giveAsOperator(graphs, runtime, run, reply)),
  };
  return async (work) => {
    try {
      assertNotMoved(data);
    } catch (error) {
      throw new CannotDo(`Cannot use ${data}: ${reasonOf(error)}`);
    }
    const found = await whenFree(path, PATIENCE_MS, () => serverOf(data));
    if (typeof found === 'string') return work(serverDesk(found));
    return atStore(found, keeper, work);
  };
}
