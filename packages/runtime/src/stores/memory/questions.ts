import type { Snapshot } from '@interlock/engine';
import { indexedQuestion } from '../audience.ts';
import type { QuestionQuery, QuestionRef } from '../store.ts';

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
const inOrder = (one: QuestionRef, other: QuestionRef): number =>
  one.due - other.due || compare(one.runId, other.runId) || compare(one.id, other.id);

/** Answers `Store.questions` without an index, by reading every snapshot that it is given. */
export function questionsIn(snapshots: Snapshot[], { audiences, after, limit }: QuestionQuery): QuestionRef[] {
  return snapshots
    .flatMap((snapshot) => Object.keys(snapshot.pending).flatMap((id) => indexedQuestion(snapshot, id) ?? []))
    .filter((question) => (audiences?.includes(question.audience) ?? true) && (!after || inOrder(question, after) > 0))
    .sort(inOrder)
    .slice(0, limit);
}
