import { type Question, type Snapshot, toHostTime } from '@interlock/engine';
import { type Caller, emailOf } from '@interlock/shared';
import type { QuestionRef } from './store.ts';

const ANYONE = 'anyone';

/**
 * Lists whom a question waits for. One with no role is for whoever started the run, unless it needs other people. A
 * service that starts a run on a person's behalf leaves its questions to that person.
 */
function audiencesFor({ starters = [], onBehalfOf }: Snapshot, { interrupt, notBy }: Question): string[] {
  if (interrupt.role !== undefined) return [`role:${interrupt.role}`];
  const [starter, keyMaker] = starters;
  if (starter === undefined || notBy || interrupt.quorum) return [ANYONE];
  if (onBehalfOf === undefined) return [`starter:${starter}`];
  return [`starter:${onBehalfOf}`, ...(keyMaker === undefined ? [`starter:${starter}`] : [])];
}

/** Returns a question's entry in a store's index, with who may answer it, or undefined if the question is not open. */
export function indexedQuestion(snapshot: Snapshot, id: string): (QuestionRef & { audience: string }) | undefined {
  const question = snapshot.pending[id];
  if (question?.type !== 'question') return undefined;
  const due = Math.min(toHostTime(snapshot, question.interrupt.deadline ?? Infinity), Number.MAX_SAFE_INTEGER);
  // An entry has one audience. The rare question with two is listed for anyone, and `waitsFor` tells them apart.
  const [audience = ANYONE, second] = audiencesFor(snapshot, question);
  return { runId: snapshot.id, id, due, audience: second === undefined ? audience : ANYONE };
}

/**
 * Returns the audiences that a caller belongs to. Without accounts the one user sees every question, so it returns
 * undefined.
 */
export function audiencesOf(caller: Caller): string[] | undefined {
  const { id, kind, roles } = caller;
  if (kind === 'local') return undefined;
  const personal = kind === 'person' ? [`starter:${emailOf(caller)}`, ...roles.map((role) => `role:${role}`)] : [];
  return [...new Set([ANYONE, `starter:${id}`, ...personal])];
}

export function waitsFor(audiences: string[], snapshot: Snapshot, question: Question): boolean {
  return audiencesFor(snapshot, question).some((audience) => audiences.includes(audience));
}
