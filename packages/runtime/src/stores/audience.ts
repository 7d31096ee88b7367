import type { Snapshot } from '@interlock/engine';
import type { Caller } from '@interlock/shared';
import type { QuestionRef } from './store.ts';

const ANYONE = 'anyone';

/** Returns a question's entry in a store's index, with who may answer it, or undefined if the question is not open. */
export function indexedQuestion(snapshot: Snapshot, id: string): (QuestionRef & { audience: string }) | undefined {
  const question = snapshot.pending[id];
  if (question?.type !== 'question') return undefined;
  const { role, deadline } = question.interrupt;
  const [starter] = snapshot.starters ?? [];
  // A question with no role is for whoever started the run, unless it must be answered by someone else.
  const roleless = starter === undefined || question.notBy ? ANYONE : `starter:${starter}`;
  const due = Math.min(deadline ?? Infinity, Number.MAX_SAFE_INTEGER);
  return { runId: snapshot.id, id, due, audience: role === undefined ? roleless : `role:${role}` };
}

/**
 * Returns the audiences that a caller belongs to. Without accounts the one user sees every question, so it returns
 * undefined.
 */
export function audiencesOf({ id, kind, roles }: Caller): string[] | undefined {
  if (kind === 'local') return undefined;
  return [ANYONE, `starter:${id}`, ...(kind === 'person' ? roles.map((role) => `role:${role}`) : [])];
}
