import type { OpenInterrupt } from '../runs/events.ts';
import { listed } from '../schemas/hints.ts';

/** Says how far a question with a quorum has got, as in "1 of 2 approved, by Asha". */
export function quorumWords({
  quorum,
  approvals = [],
}: Pick<OpenInterrupt, 'quorum' | 'approvals'>): string | undefined {
  if (quorum === undefined) return undefined;
  if (approvals.length === 0) return `Needs ${quorum} different people to approve`;
  const names = approvals.flatMap(({ by }) => by?.name ?? []);
  return `${approvals.length} of ${quorum} approved${names.length > 0 ? `, by ${listed(names)}` : ''}`;
}
