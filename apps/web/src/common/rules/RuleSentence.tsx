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
