import { type Question, type Snapshot, whyMayNotAnswer } from '@interlock/engine';
import type { Caller, InboxItem, Page } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import { audiencesOf, waitsFor } from '../stores/audience.ts';
import { type QuestionRef, type Store, type StoredRun, summaryOf } from '../stores/store.ts';
import { withMark } from './stand-in-mark.ts';

const cursorOf = ({ due, runId, id }: QuestionRef): string => `${due}.${id}.${runId}`;

function parseCursor(cursor: string): QuestionRef {
  const [, due, id, runId] = /^(\d{1,16})\.(\w+)\.(.+)$/.exec(cursor) ?? [];
  if (!id || !runId) throw new RuntimeError('invalid-input', 'The cursor is not the "next" of a page of the inbox.');
  return { due: Number(due), id, runId };
}

/** Lists the open questions that wait for this caller and that they may answer, earliest deadline first. */
export async function inboxOf(store: Store, caller: Caller, limit: number, cursor?: string): Promise<Page<InboxItem>> {
  const audiences = audiencesOf(caller);
  // The one user of a server without accounts keeps a question that they have approved, to answer it as someone else.
  const isForCaller = (snapshot: Snapshot, question: Question): boolean =>
    !audiences || (waitsFor(audiences, snapshot, question) && !whyMayNotAnswer(caller, snapshot, question));
  const items: InboxItem[] = [];
  let after = cursor === undefined ? undefined : parseCursor(cursor);
  for (;;) {
    const candidates = await store.questions({ audiences, after, limit: limit + 1 });
    // A run may have many open questions, so each run is loaded only once.
    const runs = new Map<string, StoredRun | undefined>();
    for (const candidate of candidates) {
      if (!runs.has(candidate.runId)) runs.set(candidate.runId, await store.load(candidate.runId));
      const run = runs.get(candidate.runId);
      const question = run?.snapshot.pending[candidate.id];
      if (run && question?.type === 'question' && isForCaller(run.snapshot, question)) {
        if (after && items.length === limit) return { items, next: cursorOf(after) };
        items.push({
          run: withMark(summaryOf(run.header, { status: run.snapshot.status, setAside: run.setAside }), run.snapshot),
          interrupt: question.interrupt,
        });
      }
      after = candidate;
    }
    if (candidates.length <= limit) return { items };
  }
}
