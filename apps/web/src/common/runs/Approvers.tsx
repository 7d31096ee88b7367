import { type OpenInterrupt, quorumWords } from '@interlock/shared';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';

/** Shows how far a question with a quorum has got. */
export function Approvers({ question }: { question: OpenInterrupt }): ReactNode {
  const words = quorumWords(question);
  return (
    words && (
      <p role="status" className="flex gap-1.5 rounded-md bg-sunken px-2.5 py-1.5 text-xs wrap-anywhere">
        <UsersRound aria-hidden size={13} className="mt-0.5 shrink-0 text-muted" />
        {words}
      </p>
    )
  );
}
