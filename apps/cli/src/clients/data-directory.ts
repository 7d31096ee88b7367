import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ApprovalService } from '@interlock/api/modules/approvals/service';
import { AuditLog } from '@interlock/api/modules/audit/store';
import { graphNamer } from '@interlock/api/modules/graphs/names';
import { GraphStore } from '@interlock/api/modules/graphs/store';
import { GRAPHS } from '@interlock/api/platform/db/migrations';
import { assertNotMoved } from '@interlock/api/platform/db/moved';
import type { Database, Tables } from '@interlock/api/platform/db/schema';
import { assertRunsKept } from '@interlock/api/platform/db/sqlite';
import type { Runtime } from '@interlock/runtime';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import type { RunView } from '@interlock/shared';
import { pino } from 'pino';
import { configFrom } from '../support/config.ts';
import { OPERATOR } from '../support/operator.ts';
import { isAlive, readServerInfo } from '../support/server-info.ts';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import type { InterruptAnswer, WithClient } from './client.ts';
import { httpClient } from './http.ts';
import { type Directory, type Origin, openWhenFree, type StoreKind, withStoreClient } from './store.ts';

/** This is long enough for a starting server to write down where it listens. */
const LOCK_TIMEOUT_MS = 15_000;

async function withDatabase<Result>(data: string, use: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDatabase<Tables>(join(data, 'graphs.db'), GRAPHS);
  return use(database).finally(() => closeDatabase(database));
}

function revisionsIn(data: string): Pick<GraphStore, 'revision'> {
  // A store that was made through the library has no graphs.db beside it.
  const hasGraphs = existsSync(join(data, 'graphs.db'));
  return {
    revision: async (id, number) =>
      hasGraphs ? withDatabase(data, (database) => new GraphStore(database).revision(id, number)) : undefined,
  };
}

async function originOf(data: string, { graphId, revision }: RunView): Promise<Origin | undefined> {
  const saved = await revisionsIn(data).revision(graphId, revision);
  if (!saved) return undefined;
  const info = await readServerInfo(data);
  return { document: saved.document, config: info ? info.config : (await configFrom()).file };
}

/**
 * Answers through the server's own service, so that the audit log has the answer. A question with a role is refused, so
 * stopping the server does not get around the role.
 */
export async function answerAsOperator(
  database: Database,
  runtime: Runtime,
  run: RunView,
  { interruptId, answer, asPerson }: InterruptAnswer,
): Promise<RunView> {
  const role = run.interrupts.find(({ id }) => id === interruptId)?.role;
  if (run.startedBy && role !== undefined) {
    throw new CommandError(
      `Only a person with the role "${role}" may answer this. They sign in to the server to do so.`,
    );
  }
  const approvals = new ApprovalService(runtime, new AuditLog(database), pino(process.stderr));
  return approvals.answer(run.id, interruptId, answer, OPERATOR, asPerson);
}

async function serverOf(data: string): Promise<string | undefined> {
  const info = await readServerInfo(data);
  return info && isAlive(info) ? info.url : undefined;
}

/** Reaches the runs of a data directory's server: over HTTP while it is up, and otherwise in its store. */
export function servedRuns({ data, config }: Directory): WithClient | undefined {
  const path = join(data, 'runs.db');
  try {
    assertRunsKept(data);
  } catch (error) {
    throw new CommandError(reasonOf(error));
  }
  if (!existsSync(path)) return undefined;
  const kind: StoreKind = {
    data,
    config,
    isServed: true,
    nameOf: graphNamer(revisionsIn(data)),
    originOf: (run) => originOf(data, run),
    answer: (runtime, run, reply) => withDatabase(data, (database) => answerAsOperator(database, runtime, run, reply)),
  };
  return async (work) => {
    try {
      assertNotMoved(data);
    } catch (error) {
      throw new CommandError(`Cannot use ${data}: ${reasonOf(error)}`);
    }
    const found = await openWhenFree(path, LOCK_TIMEOUT_MS, () => serverOf(data));
    if (typeof found === 'string') return work(httpClient(found));
    return withStoreClient(found, kind, work);
  };
}
