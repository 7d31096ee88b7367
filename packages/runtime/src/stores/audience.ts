import type { Snapshot } from '@interlock/engine';
import type { Caller } from '@interlock/shared';
import type { QuestionRef } from './store.ts';

const ANYONE = 'anyone';

/** A run's open question as a store indexes it, by whom it waits for. Nothing, if that question is not open. */
export function indexedQuestion(snapshot: Snapshot, id: string): (QuestionRef & { audience: string }) | undefined {
  const question = snapshot.pending[id];
  if (question?.type !== 'question') return undefined;
  const { role, deadline } = question.interrupt;
  const [starter] = snapshot.starters ?? [];
  // With no role a question is for the run's own user, unless it asks for a second pair of eyes.
  const roleless = starter === undefined || question.notBy ? ANYONE : `starter:${starter}`;
  const due = Math.min(deadline ?? Infinity, Number.MAX_SAFE_INTEGER);
  return { runId: snapshot.id, id, due, audience: role === undefined ? roleless : `role:${role}` };
}

/** Where there are no accounts every question waits for the one user, and there is no list. */
export function audiencesOf({ id, kind, roles }: Caller): string[] | undefined {
  if (kind === 'local') return undefined;
  return [ANYONE, `starter:${id}`, ...(kind === 'person' ? roles.map((role) => `role:${role}`) : [])];
}
