import type { CompiledQuery, Kysely } from 'kysely';
import { indexedQuestion } from '../audience.ts';
import type { Commit, QuestionQuery, QuestionRef } from '../store.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './tables.ts';

const insertQuestion = prepared((database, row: Tables['questions']) => database.insertInto('questions').values(row));
const deleteQuestion = prepared((database, key: Pick<Tables['questions'], 'run_id' | 'id'>) =>
  database.deleteFrom('questions').where((where) => where.and(key)),
);

const deleteQuestions = prepared((database, { id }: { id: string }) =>
  database.deleteFrom('questions').where('run_id', '=', id),
);

/** Returns the statements that update the index of open questions after a commit. Most commits need none. */
export function questionWrites(database: Kysely<Tables>, id: string, { snapshot, events }: Commit): CompiledQuery[] {
  // A run that was cancelled while too large to read ends `unknown`, with no events that close its questions.
  if (snapshot.status === 'unknown') return [deleteQuestions(database, { id })];
  const writes: CompiledQuery[] = [];
  for (const event of events) {
    if (event.type === 'interrupt.closed') writes.push(deleteQuestion(database, { run_id: id, id: event.id }));
    const question = event.type === 'interrupt.opened' && indexedQuestion(snapshot, event.interrupt.id);
    if (!question) continue;
    const { runId, ...row } = question;
    writes.push(insertQuestion(database, { run_id: runId, ...row }));
  }
  return writes;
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
