import type { ReactNode } from 'react';

/** Shows a rule's description, marked as the author's note, because the verdict beside it does not vouch for it. */
export function AuthorsNote({ note }: { note?: string }): ReactNode {
  if (note === undefined) return null;
  return (
    <p className="text-faint text-xs wrap-anywhere">
      Author’s note: <i>{note}</i>
    </p>
  );
}
