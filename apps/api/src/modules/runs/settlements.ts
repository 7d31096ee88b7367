import { randomUUID } from 'node:crypto';
import type { Finding, Runtime } from '@interlock/runtime';
import type { Actor, RunView } from '@interlock/shared';
import type { Logger } from 'pino';
import { actorText, type Tables } from '../../platform/db/schema.ts';
import { isRefusal } from '../../platform/errors.ts';
import { type AuditSource, markOf } from '../audit/service.ts';
import type { AuditLog } from '../audit/store.ts';

const PENDING = 'unlogged_settlements';

/** Records what really happened in a run that ended `unknown`, in the run and in the audit log. */
export class SettlementService implements AuditSource {
  readonly #runtime: Runtime;
  readonly #audit: AuditLog;
  readonly #logger: Logger;

  constructor(runtime: Runtime, audit: AuditLog, logger: Logger) {
    this.#runtime = runtime;
    this.#audit = audit;
    this.#logger = logger;
  }

  async settle(runId: string, finding: Omit<Finding, 'by'>, who: Actor): Promise<RunView> {
    const pending = { id: randomUUID(), run_id: runId, who: actorText(who) };
    await this.#audit.addPending(PENDING, pending);
    const run = await this.#runtime.settle(runId, { ...finding, by: who.name }).catch(async (error: unknown) => {
      if (isRefusal(error)) await this.#audit.resolvePending(PENDING, pending);
      throw error;
    });
    // The settlement stands even if logging fails: the pending row stays, and `catchUp` logs it later.
    await this.#log(pending, run).catch((err) => this.#logger.error({ err, runId }, 'A settlement is not yet logged'));
    return run;
  }

  async catchUp(): Promise<void> {
    for (const pending of await this.#audit.listPending(PENDING))
      await this.#log(pending, await this.#runtime.get(pending.run_id));
  }

  async #log(pending: Tables[typeof PENDING], run: RunView | undefined): Promise<void> {
    // Another server may be about to store this settlement.
    if (run?.status === 'unknown' && !run.settlement) return;
    const who: Actor = JSON.parse(pending.who);
    if (run?.settlement?.by !== who.name) return this.#audit.resolvePending(PENDING, pending);
    const { id: runId, graphId, version, settlement } = run;
    const { by, at, ...detail } = settlement;
    return this.#audit.resolvePending(PENDING, pending, {
      who,
      action: 'run.settled',
      graphId,
      version,
      runId,
      detail: { ...detail, ...markOf(run) },
    });
  }
}
