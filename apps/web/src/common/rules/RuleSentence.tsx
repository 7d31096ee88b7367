import type { ReactNode } from 'react';

/** Shows a rule's sentence, with each quoted expression set as code. */
export function RuleSentence({ words }: { words: string }): ReactNode {
  // Splitting on a pattern with one group puts the quoted parts at the odd indexes.
  return [...words.split(/`(.*?)`(?= holds)/s).entries()].map(([index, part]) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded bg-sunken px-1 text-[0.92em]">
        {part}
      </code>
    ),
  );
}

/** Shows a rule's description, marked as the author's note, because the verdict beside it does not vouch for it. */
export function AuthorsNote({ note }: { note?: string }): ReactNode {
  if (note === undefined) return null;
  return (
    <p className="text-faint text-xs wrap-anywhere">
      Author’s note: <i>{note}</i>
    </p>
  );
}
