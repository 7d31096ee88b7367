import type { NewerRevision as Newer } from '@interlock/shared';
import type { ReactNode } from 'react';
import { SafeguardChanges } from '../../../common/publishing/SafeguardChanges.tsx';
import { formatTime } from '../../../common/words.ts';
import { Message } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';

/** Tells the user about a revision that was saved elsewhere, after the one that this tab shows. */
export function NewerRevision({ shown, newer }: { shown: number; newer: Newer }): ReactNode {
  const { revision, savedBy, updatedAt, safeguards, diff } = newer;
  const saver = savedBy.kind !== 'local' ? `by ${savedBy.name}` : 'somewhere else';
  const isCosmetic = diff.changes.length === 0 && !diff.caveat;
  return (
    <>
      <div className="px-3 pb-2">
        <Notice tone="danger">
          This tab shows revision {shown}, but revision {revision} was saved {saver} ({formatTime(updatedAt)}). Look at
          what changed before you publish or sign off.
        </Notice>
      </div>
      {safeguards.length > 0 && (
        <Section title={`Rules and safeguards in revision ${revision}`}>
          <SafeguardChanges changes={safeguards} />
        </Section>
      )}
      <Section
        title={`Edits since revision ${shown}`}
        hint={isCosmetic && 'None that can affect a run: only labels, notes, scenarios or the layout may differ.'}
      >
        {!isCosmetic && (
          <>
            <ul aria-label="Newer edits" className="flex list-disc flex-col gap-1 pl-4 empty:hidden">
              {[...diff.changes.entries()].map(([index, { subgraph, message }]) => (
                <li key={index} className="wrap-anywhere">
                  {subgraph && <span className="text-faint">{subgraph.join(' / ')}: </span>}
                  {message}
                </li>
              ))}
            </ul>
            {diff.changes.length === 0 && <Message tone="warning">{diff.caveat}</Message>}
          </>
        )}
      </Section>
    </>
  );
}
