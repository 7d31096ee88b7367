import { GitCompareArrows, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentenceCase } from '../../../common/words.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useChange, useComparison, useSession } from '../../session/hooks.ts';
import '../../widgets/compare/compare.css';

/** Marks a card that is new or changed since the earlier revision. */
export function ChangeMark({ id }: { id: string }): ReactNode {
  const change = useChange('node', id);
  if (!change) return null;
  return (
    <span className="card-badge" data-change={change}>
      {sentenceCase(change)}
    </span>
  );
}

/** Floats over the canvas while it shows a comparison, whichever panel is open. */
export function ComparisonChip(): ReactNode {
  const session = useSession();
  const revision = useComparison((comparison) => comparison.revision);
  if (revision === undefined) return null;
  return (
    <div className="absolute top-3 right-3 z-10 flex h-7 items-center gap-1.5 rounded-lg border border-line-strong bg-raised pr-0.5 pl-2.5 text-xs shadow-card">
      <GitCompareArrows aria-hidden size={13} className="text-muted" />
      Edits since revision {revision}
      <IconButton size="sm" icon={X} label="Stop comparing" onClick={() => session.comparison.compareWith(undefined)} />
    </div>
  );
}
