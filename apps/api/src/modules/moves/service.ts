import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { LoadedGraph, Runtime } from '@interlock/runtime';
import type { Caller, Page, RunMove } from '@interlock/shared';
import type { Logger } from 'pino';
import type { PageQuery } from '../../platform/db/page.ts';
import type { Tables } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';
import type { AuditSource } from '../audit/service.ts';
import type { AuditLog } from '../audit/store.ts';
import type { VersionStore } from '../publishing/store.ts';
import type { GraphLoader } from '../runs/loader.ts';

const PENDING = 'unlogged_moves';

/** Moves waiting runs to a newer published version, and records each move in the audit log. */
export class MoveService implements AuditSource {
  readonly #runtime: Runtime;
  readonly #loader: GraphLoader;
  readonly #versions: VersionStore;
  readonly #audit: AuditLog;
  readonly #logger: Logger;

  constructor(runtime: Runtime, loader: GraphLoader, versions: VersionStore, audit: AuditLog, logger: Logger) {
    this.#runtime = runtime;
    this.#loader = loader;
    this.#versions = versions;
    this.#audit = audit;
    this.#logger = logger;
  }

  /** Says what would come of moving each waiting run of an older version. */
  async preview(graphId: string, version: number, { cursor, limit }: PageQuery): Promise<Page<RunMove>> {
    const graph = await this.#target(graphId, version);
    const items: RunMove[] = [];
    let next = cursor;
    do {
      const page = await this.#runtime.list({ graphId, status: 'waiting', cursor: next, limit });
      for (const run of page.items) {
        // Judging a run takes a while, so other requests get a turn before each.
        await setImmediate();
        if ((run.version ?? version) < version) items.push(await graph.move(run.id, { preview: true }));
      }
      next = page.next;
    } while (next !== undefined && items.length < limit);
    return { items, next };
  }

  /** Moves each run that can move. Every run is looked up first, so that a wrong id moves none. */
  async move(graphId: string, version: number, runIds: string[], reason: string, by: Caller): Promise<RunMove[]> {
    const graph = await this.#target(graphId, version);
    for (const id of runIds) {
      if ((await this.#runtime.get(id))?.graphId === graphId) continue;
      throw new DomainError('not-found', `This graph has no run ${JSON.stringify(id)}. Nothing was moved.`);
    }
    const moves: RunMove[] = [];
    for (const runId of new Set(runIds)) {
      const pending = { id: randomUUID(), run_id: runId };
      await this.#audit.addPending(PENDING, pending);
      moves.push(await graph.move(runId, { by, reason }));
      // The move stands even if logging fails: the pending row stays, and `catchUp` logs it later.
      await this.#log(pending)
        .then(() => this.#audit.resolvePending(PENDING, pending))
        .catch((err) => this.#logger.error({ err, runId }, 'A move is not yet logged'));
    }
    return moves;
  }

  async catchUp(): Promise<void> {
    for (const pending of await this.#audit.listPending(PENDING)) {
      // While the run waits, another server may be about to store this move.
      const isSettled = (await this.#runtime.get(pending.run_id))?.status !== 'waiting';
      await this.#log(pending);
      if (isSettled) await this.#audit.resolvePending(PENDING, pending);
    }
  }

  /** Logs the moves in a run's events that the log lacks. */
  async #log({ run_id: runId }: Tables[typeof PENDING]): Promise<void> {
    const run = await this.#runtime.get(runId);
    if (!run || run.partial) return;
    for await (const event of this.#runtime.events(runId, { follow: false })) {
      if (event.type !== 'run.moved' || !event.by) continue;
      const { by: who, from, to, changes, reason = '' } = event;
      const detail = { from: from.version ?? null, changes, reason };
      await this.#audit.recordOncePerVersion({
        who,
        action: 'run.moved',
        graphId: run.graphId,
        version: to.version,
        runId,
        detail,
      });
    }
  }

  async #target(graphId: string, version: number): Promise<LoadedGraph> {
    const found = await this.#versions.find(graphId, version);
    if (!found)
      throw new DomainError('not-found', `There is no version ${version} of a graph ${JSON.stringify(graphId)}.`);
    return this.#loader.published(found.summary);
  }
}
