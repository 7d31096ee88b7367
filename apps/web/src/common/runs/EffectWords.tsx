import { type EffectSentence, explainEffects, type GraphDocument, type RunOutcome } from '@interlock/shared';
import { Check, CircleHelp, CornerDownRight, Hand, LoaderCircle, type LucideIcon, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../ui/cx.ts';

const LOOKS: Record<EffectSentence['kind'], [LucideIcon, string]> = {
  done: [Check, 'text-ok'],
  'in-doubt': [CircleHelp, 'text-warn'],
  held: [Hand, 'text-warn'],
  pending: [LoaderCircle, 'text-accent'],
  'not-done': [X, 'text-danger'],
  undoing: [LoaderCircle, 'text-accent'],
  undone: [Undo2, 'text-muted'],
  'undo-in-doubt': [CircleHelp, 'text-warn'],
  'not-undone': [X, 'text-danger'],
  stop: [CornerDownRight, 'text-muted'],
};

interface EffectWordsProps {
  run: RunOutcome;
  /** If the document is given, steps are called by the names on their cards. */
  document?: GraphDocument;
  /** Leaves out the messages from backends and the engine. */
  brief?: boolean;
}

/** Describes what a run did, what it may have done, what it did not do, and why it stopped. */
export function EffectWords({ run, document, brief }: EffectWordsProps): ReactNode {
  const sentences = explainEffects(run, document);
  if (sentences.length === 0) return <p className="text-muted text-xs">It made no call that changes anything.</p>;
  return (
    <ul aria-label="What was done" className="flex flex-col gap-1 text-xs">
      {[...sentences.entries()].map(([index, { kind, before, name, after, reason }]) => {
        const [Icon, colour] = LOOKS[kind];
        return (
          <li key={index} className="flex gap-1.5">
            <Icon aria-hidden size={13} className={cx('mt-0.5 shrink-0', colour)} />
            <div className="min-w-0 wrap-anywhere">
              <p>
                {before}
                {name && <b className="font-semibold">{name}</b>}
                {after}
              </p>
              {reason && !brief && <p className="text-muted">{reason}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
