import '../../widgets/compare/compare.css';
import type { ReactNode } from 'react';
import { sentenceCase } from '../../../common/words.ts';
import { useChange } from '../../session/hooks.ts';

/** On a card that the earlier revision does not have, or has otherwise. */
export function ChangeMark({ id }: { id: string }): ReactNode {
  const change = useChange('node', id);
  if (!change) return null;
  return (
    <span className="card-badge" data-change={change}>
      {sentenceCase(change)}
    </span>
  );
}
