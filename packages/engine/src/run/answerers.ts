import type { Caller } from '@interlock/shared';
import type { Question, Snapshot } from './state/snapshot.ts';

/** Lists the ids that a caller acts under. Whoever made an API key has seen it, and so may be using it. */
const idsOf = ({ id, madeBy }: Caller): string[] => (madeBy === undefined ? [id] : [id, madeBy]);

export function noteStarter(snapshot: Snapshot, by: Caller): void {
  snapshot.starters = idsOf(by);
}

export function noteAnswerer(snapshot: Snapshot, { interrupt: { node } }: Question, by: Caller): void {
  snapshot.answerers ??= {};
  snapshot.answerers[node] = [...new Set([...(snapshot.answerers[node] ?? []), ...idsOf(by)])];
}

/** Returns why a caller may not answer a question, if they may not. On a server without accounts, anyone may. */
export function whyMayNotAnswer(
  by: Caller,
  snapshot: Snapshot,
  { interrupt, notBy = [] }: Question,
): string | undefined {
  if (by.kind === 'local') return undefined;
  const { role } = interrupt;
  if (role !== undefined) {
    if (by.kind === 'service') return `Only a person with the role "${role}" may answer this, and no service.`;
    if (!by.roles.includes(role)) return `This needs the role "${role}", which ${by.name} does not have.`;
    const place = snapshot.starters?.indexOf(by.id) ?? -1;
    if (place >= 0) {
      const deed = place === 0 ? 'started this run' : 'made the API key that started this run';
      return `${by.name} ${deed}, so someone else with the role "${role}" must answer.`;
    }
  }
  for (const [node, ids] of Object.entries(snapshot.answerers ?? {})) {
    // A subgraph node or a specialist in `notBy` stands for every question that is asked inside it.
    const isListed = notBy.some((listed) => node === listed || node.startsWith(`${listed}/`));
    if (isListed && idsOf(by).some((id) => ids.includes(id))) {
      return `${by.name} had a hand in an earlier answer in this run, so someone else must answer this.`;
    }
  }
  return undefined;
}
