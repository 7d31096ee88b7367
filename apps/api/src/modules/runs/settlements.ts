import { randomUUID } from 'node:crypto';
import type { Finding, Runtime } from '@interlock/runtime';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, RunView } from '@interlock/shared';
import type { Logger } from 'pino';
import { actorText, type Database, type Tables } from '../../platform/db/schema.ts';
import { isRefusal } from '../../platform/errors.ts';
import type { LateLogger } from '../audit/keep-up.ts';
import { AuditLog } from '../audit/store.ts';

type Note = Tables['unlogged_settlements'];

const SETTLED = 'run.settled';

/** Settles runs. A note of who does so is stored first, and is exchanged afterwards for the audit log's entry. */
export class Settlements implements LateLogger {
  readonly #runtime: Runtime;
  readonly #database: Database;
  readonly #logger: Logger;

  constructor(runtime: Runtime, database: Database, logger: Logger) {
    this.#runtime = runtime;
    this.#database = database;
    this.#logger = logger;
  }

  async settle(runId: string, finding: Omit<Finding, 'by'>, who: Actor): Promise<RunView> {
    const note = { id: randomUUID(), run_id: runId, who: actorText(who) };
    await this.#database.insertInto('unlogged_settlements').values(note).execute();
    const run = await this.#runtime.settle(runId, { ...finding, by: who.name }).catch(async (error: unknown) => {
      if (isRefusal(error)) await discard(this.#database, note);
      throw error;
    });
    // The settlement stands even if the log fails now, and its note is then still there to catch up with.
    await this.#redeem(note, run).catch((err) => this.#logger.error({ err, runId }, 'A settlement is not yet logged'));
    return run;
  }

  async catchUp(): Promise<void> {
    for (const note of await this.#database.selectFrom('unlogged_settlements').selectAll().execute())
      await this.#redeem(note, await this.#runtime.get(note.run_id));
  }

  async #redeem(note: Note, run: RunView | undefined): Promise<void> {
    // Its settlement may still be on its way, through another server.
    if (run?.status === 'unknown' && !run.settlement) return;
    const who: Actor = JSON.parse(note.who);
    await lockedTransaction(this.#database, `settlement of ${note.run_id}`, async (transaction) => {
      await discard(transaction, note);
      if (run?.settlement?.by !== who.name) return;
      const { id: runId, graphId, version, settlement } = run;
      const { by, at, ...detail } = settlement;
      const audit = new AuditLog(transaction);
      const logged = await audit.list({ runId, action: SETTLED, limit: 1 });
      if (logged.items.length === 0) await audit.record({ who, action: SETTLED, graphId, version, runId, detail });
    });
  }
}

async function discard(database: Database, { id }: Note): Promise<void> {
  await database.deleteFrom('unlogged_settlements').where('id', '=', id).execute();
}
