import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, JsonObject, Occurrence, Page, Schedule } from '@interlock/shared';
import type { Selectable } from 'kysely';
import { type PageQuery, readPage } from '../../platform/db/page.ts';
import { actorText, type Database, type Tables } from '../../platform/db/schema.ts';
import type { AuditLog } from '../audit/store.ts';

export interface StoredSchedule extends Omit<Schedule, 'amounts' | 'paused' | 'next' | 'recent' | 'problem'> {
  /** The first occurrence that nobody has claimed, or null while the schedule is paused. */
  nextAt: number | null;
}

/** Each schedule keeps this many of its occurrences. */
const KEPT = 1000;

function scheduleOf(row: Selectable<Tables['schedules']>): StoredSchedule {
  const { id, graph_id: graphId, cron, time_zone: timeZone, mode, next_at: nextAt } = row;
  return { id, graphId, cron, timeZone, input: JSON.parse(row.input), mode, setBy: JSON.parse(row.who), nextAt };
}

function occurrenceOf({ at, outcome, run_id, reason, count, last_at }: Tables['occurrences']): Occurrence {
  return { at, outcome, runId: run_id ?? undefined, reason: reason ?? undefined, count, until: last_at };
}

const detailOf = ({ id, cron, timeZone }: StoredSchedule): JsonObject => ({ schedule: id, cron, timeZone });

/** Stores schedules and what came of their occurrences. A person's change is one transaction with its audit entry. */
export class ScheduleStore {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  async find(id: string): Promise<StoredSchedule | undefined> {
    const row = await this.#database.selectFrom('schedules').selectAll().where('id', '=', id).executeTakeFirst();
    return row && scheduleOf(row);
  }

  /** Lists schedules, newest first. */
  list(graphId: string | undefined, page: PageQuery): Promise<Page<StoredSchedule>> {
    const all = this.#database.selectFrom('schedules').selectAll();
    return readPage(graphId === undefined ? all : all.where('graph_id', '=', graphId), 'position', page, scheduleOf);
  }

  add(schedule: StoredSchedule): Promise<boolean> {
    const { id, graphId, input, setBy } = schedule;
    return this.#change(schedule, setBy, 'schedule.set', { input }, (transaction) =>
      transaction
        .insertInto('schedules')
        .values({ id, graph_id: graphId, ...columnsOf(schedule), next_at: schedule.nextAt })
        .returning('id')
        .execute(),
    );
  }

  /** Replaces a schedule. One that is paused stays so. With `keepsNext`, an occurrence that is just due is not lost. */
  replace(schedule: StoredSchedule, keepsNext: boolean): Promise<boolean> {
    const { id, input, setBy, nextAt } = schedule;
    return this.#change(schedule, setBy, 'schedule.changed', { input }, async (transaction) => {
      const update = transaction.updateTable('schedules').where('id', '=', id);
      if (!keepsNext) await update.set({ next_at: nextAt }).where('next_at', 'is not', null).execute();
      return update.set(columnsOf(schedule)).returning('id').execute();
    });
  }

  /** Pauses a schedule, or with a `nextAt` resumes it. It changes nothing if the schedule is in that state already. */
  setNext(schedule: StoredSchedule, nextAt: number | null, who: Actor): Promise<boolean> {
    return this.#change(schedule, who, nextAt === null ? 'schedule.paused' : 'schedule.resumed', {}, (transaction) =>
      transaction
        .updateTable('schedules')
        .set({ next_at: nextAt })
        .where('id', '=', schedule.id)
        .where('next_at', nextAt === null ? 'is not' : 'is', null)
        .returning('id')
        .execute(),
    );
  }

  delete(schedule: StoredSchedule, who: Actor): Promise<boolean> {
    return this.#change(schedule, who, 'schedule.deleted', {}, (transaction) =>
      transaction.deleteFrom('schedules').where('id', '=', schedule.id).returning('id').execute(),
    );
  }

  #change(
    schedule: StoredSchedule,
    who: Actor,
    action: string,
    more: JsonObject,
    write: (transaction: Database) => Promise<unknown[]>,
  ): Promise<boolean> {
    return lockedTransaction(this.#database, `schedule ${schedule.id}`, async (transaction) => {
      if ((await write(transaction)).length === 0) return false;
      const detail = { ...detailOf(schedule), ...more };
      await this.#audit.record({ who, action, graphId: schedule.graphId, detail }, transaction);
      return true;
    });
  }

  async due(now: number): Promise<StoredSchedule[]> {
    const due = this.#database.selectFrom('schedules').selectAll().where('next_at', '<=', now);
    return (await due.orderBy('next_at').execute()).map(scheduleOf);
  }

  /** Records a schedule's due occurrences and its next one. Of several processes that try, only the first succeeds. */
  claim({ id, nextAt: due }: StoredSchedule, occurrences: Occurrence[], nextAt: number): Promise<boolean> {
    return lockedTransaction(this.#database, `schedule ${id}`, async (transaction) => {
      const claim = transaction.updateTable('schedules').set({ next_at: nextAt }).where('id', '=', id);
      if (!(await claim.where('next_at', '=', due).returning('id').executeTakeFirst())) return false;
      for (const { at, outcome, count, until } of occurrences) {
        // An occurrence comes round again if the schedule is set anew after the host's clock has stepped back.
        await transaction
          .insertInto('occurrences')
          .values({ schedule_id: id, at, outcome, count, last_at: until })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      const newestFirst = transaction.selectFrom('occurrences').select('at').where('schedule_id', '=', id);
      const oldestKept = newestFirst
        .orderBy('at', 'desc')
        .limit(1)
        .offset(KEPT - 1);
      await transaction.deleteFrom('occurrences').where('schedule_id', '=', id).where('at', '<', oldestKept).execute();
      return true;
    });
  }

  /** Lists the occurrences that are claimed and have no outcome yet, oldest first. */
  async starting(): Promise<{ schedule: StoredSchedule; at: number }[]> {
    const rows = await this.#database
      .selectFrom('occurrences')
      .innerJoin('schedules', 'schedules.id', 'schedule_id')
      .selectAll('schedules')
      .select('at')
      .where('outcome', '=', 'starting')
      .orderBy('at')
      .execute();
    return rows.map((row) => ({ schedule: scheduleOf(row), at: row.at }));
  }

  /** Records an outcome. Two processes may disagree, and then the one that knows of a run is right. */
  async conclude(id: string, at: number, result: Pick<Occurrence, 'outcome' | 'runId' | 'reason'>): Promise<void> {
    const { outcome, runId = null, reason = null } = result;
    const update = this.#database
      .updateTable('occurrences')
      .set({ outcome, run_id: runId, reason })
      .where('schedule_id', '=', id)
      .where('at', '=', at);
    await (runId === null ? update.where('outcome', '=', 'starting') : update).execute();
  }

  /** Lists a schedule's occurrences, newest first. */
  occurrences(id: string, page: PageQuery): Promise<Page<Occurrence>> {
    const query = this.#database.selectFrom('occurrences').selectAll().where('schedule_id', '=', id);
    return readPage(query, 'at', page, occurrenceOf);
  }
}

type Columns = Pick<Tables['schedules'], 'cron' | 'time_zone' | 'input' | 'mode' | 'who'>;

function columnsOf({ cron, timeZone, input, mode, setBy }: StoredSchedule): Columns {
  return { cron, time_zone: timeZone, input: JSON.stringify(input), mode, who: actorText(setBy) };
}
