import type { RunNotice } from '@interlock/shared';
import type { Kysely } from 'kysely';
import type { Outbox } from '../outbox.ts';
import type { Tables } from './tables.ts';

export function outboxRow(notice: RunNotice): Tables['outbox'] {
  return { id: notice.id, notice: JSON.stringify(notice), attempts: 0, due_at: Date.parse(notice.timestamp) };
}

export function tableOutbox(database: Kysely<Tables>): Outbox {
  return {
    async take(now, until, limit) {
      const due = database.selectFrom('outbox').select('id').where('due_at', '<=', now).orderBy('due_at').limit(limit);
      const rows = await database
        .updateTable('outbox')
        .set((column) => ({ due_at: until, attempts: column('attempts', '+', 1) }))
        .where('id', 'in', due)
        .where('due_at', '<=', now)
        .returning(['notice', 'attempts'])
        .execute();
      return rows.map(({ notice, attempts }) => ({ notice: JSON.parse(notice), attempts }));
    },
    async postpone(id, until) {
      await database.updateTable('outbox').set({ due_at: until }).where('id', '=', id).execute();
    },
    async remove(id) {
      await database.deleteFrom('outbox').where('id', '=', id).execute();
    },
  };
}
