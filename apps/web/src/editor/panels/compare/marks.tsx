import '../../widgets/compare/compare.css';
import type { ReactNode } from 'react';
import { sentenceCase } from '../../../common/words.ts';
import { useChange } from '../../session/hooks.ts';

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
