import { randomUUID } from 'node:crypto';
import type { Runtime } from '@interlock/runtime';
import { type Answer, type Caller, type GivenAnswer, type RunView, sandboxPerson } from '@interlock/shared';
import type { Logger } from 'pino';
import type { Tables } from '../../platform/db/schema.ts';
import { DomainError, hasCode, isRefusal } from '../../platform/errors.ts';
import { type AuditSource, markOf } from '../audit/service.ts';
import type { AuditLog, NewAuditEntry } from '../audit/store.ts';

const PENDING = 'unlogged_answers';
type Pending = Tables[typeof PENDING];

const subjectOf = ({ id, graphId, version }: RunView): Partial<NewAuditEntry> => ({ runId: id, graphId, version });

function entryOf(run: RunView, { interrupt, by, at, ...answer }: GivenAnswer): NewAuditEntry {
  const { id, deadline, approvals, ...asked } = interrupt;
  const detail = { interrupt: id, ...asked, ...answer, answeredAt: at, ...markOf(run) };
  return { ...subjectOf(run), who: by, action: 'interrupt.answered', detail };
}

/** Answers interrupts. Every answer that the server takes passes through here, so that the audit log has it. */
export class ApprovalService implements AuditSource {
  readonly #runtime: Runtime;
  readonly #audit: AuditLog;
  readonly #logger: Logger;

  constructor(runtime: Runtime, audit: AuditLog, logger: Logger) {
    this.#runtime = runtime;
    this.#audit = audit;
    this.#logger = logger;
  }

  /** Resolves once the answer is stored, without waiting for what the run does next. */
  async answer(
    runId: string,
    interruptId: string,
    answer: Answer,
    caller: Caller,
    asPerson?: number,
  ): Promise<RunView> {
    const by = asPerson === undefined ? caller : await this.#sandboxCaller(runId, caller, asPerson);
    const pending = { id: randomUUID(), run_id: runId, interrupt_id: interruptId };
    await this.#audit.addPending(PENDING, pending);
    let run: RunView | undefined;
    let wasRefused = false;
    try {
      run = await this.#runtime.answer(runId, interruptId, answer, { by, wait: false });
      return run;
    } catch (error) {
      wasRefused = isRefusal(error);
      if (hasCode(error, 'not-allowed')) await this.#logRefusal(pending, by, error.message);
      throw error;
    } finally {
      // The answer stands even if logging fails: the pending row stays, and `catchUp` logs it later.
      await this.#log(pending, run, wasRefused).catch((err) =>
        this.#logger.error({ err, runId }, 'An answer is not yet logged'),
      );
    }
  }

  async catchUp(): Promise<void> {
    for (const pending of await this.#audit.listPending(PENDING)) await this.#log(pending);
  }

  /** Makes one of the people whom the user of a server without accounts may play. They have the roles that are asked for. */
  async #sandboxCaller(runId: string, { kind }: Caller, number: number): Promise<Caller> {
    const run = await this.#runtime.get(runId);
    if (kind !== 'local' || run?.mode === 'live' || run?.startedBy)
      throw new DomainError('forbidden', 'You can answer as another person only in a sandbox run without accounts.');
    return { ...sandboxPerson(number), roles: run?.interrupts.flatMap(({ role }) => role ?? []) ?? [] };
  }

  /** Logs the answers that the run recorded for the question, which may be other callers'. */
  async #log(pending: Pending, known?: RunView, wasRefused = false): Promise<void> {
    const run = known ?? (await this.#runtime.get(pending.run_id));
    const given = run?.answered?.filter(({ interrupt }) => interrupt.id === pending.interrupt_id) ?? [];
    const entries = run ? given.map((answer) => entryOf(run, answer)) : [];
    // Another server may be about to store this answer, so the row stays. A quorum's approvals so far are still logged.
    const isUndecided = !known && !wasRefused && run?.interrupts.some(({ id }) => id === pending.interrupt_id);
    if (!isUndecided) return this.#audit.resolvePending(PENDING, pending, ...entries);
    if (entries.length > 0) await this.#audit.recordOnce(PENDING, pending.run_id, entries);
  }

  async #logRefusal({ run_id, interrupt_id }: Pending, who: Caller, reason: string): Promise<void> {
    const run = await this.#runtime.get(run_id);
    if (!run) return;
    const asked = run.interrupts.find(({ id }) => id === interrupt_id);
    const detail = {
      interrupt: interrupt_id,
      ...(asked && { node: asked.node, question: asked.question }),
      reason,
      ...markOf(run),
    };
    await this.#audit.record({ ...subjectOf(run), who, action: 'interrupt.refused', detail });
  }
}
