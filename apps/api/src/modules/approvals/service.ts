import { randomUUID } from 'node:crypto';
import type { Runtime } from '@interlock/runtime';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Answer, Caller, RunView } from '@interlock/shared';
import type { Logger } from 'pino';
import type { Database, Tables } from '../../platform/db/schema.ts';
import { hasCode, isRefusal } from '../../platform/errors.ts';
import type { LateLogger } from '../audit/keep-up.ts';
import type { AuditLog } from '../audit/store.ts';

type Note = Tables['unlogged_answers'];

const ANSWERED = 'interrupt.answered';

const placeOf = ({ id, graphId, version }: RunView): { runId: string; graphId: string; version?: number } => ({
  runId: id,
  graphId,
  version,
});

/**
 * The one way in which the server answers a run. Runs and the audit log share no transaction, so a note is stored
 * before the answer, and is exchanged afterwards for an entry that says what the run itself recorded.
 */
export class Answers implements LateLogger {
  readonly #runtime: Runtime;
  readonly #database: Database;
  readonly #audit: AuditLog;
  readonly #logger: Logger;

  constructor(runtime: Runtime, database: Database, audit: AuditLog, logger: Logger) {
    this.#runtime = runtime;
    this.#database = database;
    this.#audit = audit;
    this.#logger = logger;
  }

  /** Resolves once the answer is stored, without waiting for what the run does next. */
  async give(runId: string, interruptId: string, answer: Answer, by: Caller): Promise<RunView> {
    const note = { id: randomUUID(), run_id: runId, interrupt_id: interruptId };
    await this.#database.insertInto('unlogged_answers').values(note).execute();
    let run: RunView | undefined;
    let wasRefused = false;
    try {
      run = await this.#runtime.answer(runId, interruptId, answer, { by, wait: false });
      return run;
    } catch (error) {
      wasRefused = isRefusal(error);
      if (hasCode(error, 'not-allowed')) await this.#logRefusal(note, by, error.message);
      throw error;
    } finally {
      // The answer stands even if the log fails now, and its note is then still there to catch up with.
      await this.#redeem(note, run, wasRefused).catch((err) =>
        this.#logger.error({ err, runId }, 'An answer is not yet logged'),
      );
    }
  }

  async catchUp(): Promise<void> {
    for (const note of await this.#database.selectFrom('unlogged_answers').selectAll().execute())
      await this.#redeem(note);
  }

  async #redeem(note: Note, known?: RunView, wasRefused = false): Promise<void> {
    const run = known ?? (await this.#runtime.get(note.run_id));
    // Its answer may still be on its way, through another server.
    if (!wasRefused && run?.interrupts.some(({ id }) => id === note.interrupt_id)) return;
    const given = run?.answered?.find(({ interrupt }) => interrupt.id === note.interrupt_id);
    await lockedTransaction(this.#database, `answers of ${note.run_id}`, async (transaction) => {
      await transaction.deleteFrom('unlogged_answers').where('id', '=', note.id).execute();
      if (!run || !given || (await isLogged(transaction, note))) return;
      const { interrupt, by, at, ...answer } = given;
      const { id, deadline, ...asked } = interrupt;
      const detail = { interrupt: id, ...asked, ...answer, answeredAt: at };
      await this.#audit.record({ who: by, action: ANSWERED, ...placeOf(run), detail }, transaction);
    });
  }

  async #logRefusal({ run_id, interrupt_id }: Note, who: Caller, reason: string): Promise<void> {
    const run = await this.#runtime.get(run_id);
    if (!run) return;
    const asked = run.interrupts.find(({ id }) => id === interrupt_id);
    const detail = { interrupt: interrupt_id, ...(asked && { node: asked.node, question: asked.question }), reason };
    await this.#audit.record({ who, action: 'interrupt.refused', ...placeOf(run), detail });
  }
}

/** Of several notes for one interrupt, any may be the first to find its answer. */
async function isLogged(database: Database, { run_id, interrupt_id }: Note): Promise<boolean> {
  const entries = await database
    .selectFrom('audit')
    .select(['action', 'detail'])
    .where('run_id', '=', run_id)
    .execute();
  return entries.some(({ action, detail }) => action === ANSWERED && JSON.parse(detail).interrupt === interrupt_id);
}
