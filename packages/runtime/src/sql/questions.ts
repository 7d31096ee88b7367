import type { Kysely } from 'kysely';
import { indexedQuestion } from '../store/audience.ts';
import type { Commit, QuestionQuery, QuestionRef } from '../store/store.ts';
import type { Tables } from './tables.ts';

/** What a commit changes in the index of open questions: for most commits, nothing. */
export function questionWrites({ snapshot, events }: Commit): ((transaction: Kysely<Tables>) => Promise<unknown>)[] {
  return events
    .filter(({ type }) => type === 'interrupt.opened' || type === 'interrupt.closed')
    .flatMap((event): ReturnType<typeof questionWrites> => {
      if (event.type === 'interrupt.closed') {
        const key = { run_id: snapshot.id, id: event.id };
        return [
          (transaction) =>
            transaction
              .deleteFrom('questions')
              .where((where) => where.and(key))
              .execute(),
        ];
      }
      const question = event.type === 'interrupt.opened' && indexedQuestion(snapshot, event.interrupt.id);
      if (!question) return [];
      const { runId, ...row } = question;
      return [
        (transaction) =>
          transaction
            .insertInto('questions')
            .values({ run_id: runId, ...row })
            .execute(),
      ];
    });
}

export function listQuestions(
  database: Kysely<Tables>,
  { audiences, after, limit }: QuestionQuery,
): Promise<QuestionRef[]> {
  let query = database.selectFrom('questions').select(['due', 'run_id as runId', 'id']);
  if (audiences) query = query.where('audience', 'in', audiences);
  if (after) {
    query = query.where((where) =>
      where(where.refTuple('due', 'run_id', 'id'), '>', where.tuple(after.due, after.runId, after.id)),
    );
  }
  return query.orderBy('due').orderBy('run_id').orderBy('id').limit(limit).execute();
}
