import type { ReactNode } from 'react';

/** A rule's description. It is marked, since the verdict beside it says nothing about whether it is true. */
export function AuthorsNote({ note }: { note?: string }): ReactNode {
  if (note === undefined) return null;
  return (
    <p className="text-faint text-xs wrap-anywhere">
      Author’s note: <i>{note}</i>
    </p>
  );
}
