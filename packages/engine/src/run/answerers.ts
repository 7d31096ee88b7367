import { type Caller, emailOf } from '@interlock/shared';
import type { Question, Snapshot } from './state/snapshot.ts';

/** Stands for whoever answered in a live run without an identity. They may be any of the other approvers. */
export const SOMEBODY = '';

/** Lists the ids that a caller acts under. Whoever made an API key has seen it, and so may be using it. */
const idsOf = ({ id, madeBy }: Caller): string[] => (madeBy === undefined ? [id] : [id, madeBy]);

export function noteStarter(snapshot: Snapshot, by: Caller): void {
  snapshot.starters = idsOf(by);
}

export function noteAnswerer(snapshot: Snapshot, { interrupt: { node } }: Question, by: Caller): void {
  snapshot.answerers ??= {};
  snapshot.answerers[node] = [...new Set([...(snapshot.answerers[node] ?? []), ...idsOf(by)])];
}

function isBarred(by: Caller, { answerers = {} }: Snapshot, { notBy = [] }: Question): boolean {
  return Object.entries(answerers).some(
    ([node, ids]) =>
      // A subgraph node or a specialist in `notBy` stands for every question that is asked inside it.
      notBy.some((listed) => node === listed || node.startsWith(`${listed}/`)) &&
      idsOf(by).some((id) => ids.includes(id)),
  );
}

function whyNotInRole(by: Caller, { starters = [], onBehalfOf }: Snapshot, role: string): string | undefined {
  if (by.kind === 'service') return `Only a person with the role "${role}" may answer this, and no service.`;
  if (!by.roles.includes(role)) return `This needs the role "${role}", which ${by.name} does not have.`;
  const advice = `so someone else with the role "${role}" must answer.`;
  if (starters[0] === by.id) return `${by.name} started this run, ${advice}`;
  if (starters.includes(by.id)) return `${by.name} made the API key that started this run, ${advice}`;
  return onBehalfOf === emailOf(by) ? `This run was started on behalf of ${by.name}, ${advice}` : undefined;
}

/**
 * Returns why a caller may not give an answer to a question, if they may not. On a server without accounts no `role` or
 * `notBy` bars anyone, but see `whyNeedsIdentity`. Someone who has approved may still change their mind and reject.
 */
export function whyMayNotAnswer(
  by: Caller,
  snapshot: Snapshot,
  question: Question,
  port = 'approved',
): string | undefined {
  const { role, quorum, approvals = [] } = question.interrupt;
  if (port === 'approved' && approvals.some((approval) => approval.by?.id === by.id))
    return `${by.name} has already approved this, and it needs ${quorum} different people.`;
  if (by.kind === 'local') return undefined;
  const refusal = role === undefined ? undefined : whyNotInRole(by, snapshot, role);
  if (refusal) return refusal;
  if (port === 'approved' && by.kind === 'service' && question.needsPeople)
    return 'This approval counts different people, so no service may give it.';
  return isBarred(by, snapshot, question)
    ? `${by.name} had a hand in an earlier answer in this run, so someone else must answer this.`
    : undefined;
}

/** Returns why a live run refuses an answer whose giver is not known, if it does. */
export function whyNeedsIdentity(by: Caller | undefined, { notBy, needsPeople }: Question): string | undefined {
  if ((by && by.kind !== 'local') || !(notBy || needsPeople)) return undefined;
  return 'This question needs different people, so a live run takes no answer to it without an identity. Answer it signed in to a server that has accounts, or give the library "by".';
}

/**
 * Lists the people whom one approval adds to a count: one, or none for a service. Outside a live run, an answer that
 * names nobody is a new person's. So is that of the one user of a server without accounts, where `notBy` asks for another.
 */
export function peopleBehind(snapshot: Snapshot, question: Question, by: Caller | undefined, live = false): string[] {
  if (by?.kind === 'service') return [];
  if (by?.kind === 'person') return [`id ${by.id}`];
  if (live) return [SOMEBODY];
  return [by && !isBarred(by, snapshot, question) ? `id ${by.id}` : `answer ${snapshot.seq}`];
}
