import type { Kind } from '@interlock/shared';
import type { CSSProperties, ReactNode } from 'react';
import { colourOf } from '../../common/drawing/cards.ts';
import { KIND_INFO } from '../../ui/kinds.ts';

export const hueStyle = (colour: string): CSSProperties => ({ '--hue': colour }) as CSSProperties;

/** Shows a kind's icon on its colour, for use in lists. */
export function KindIcon({ kind }: { kind: Kind }): ReactNode {
  const { icon: Icon } = KIND_INFO[kind];
  return (
    <span className="kind-tile size-5" style={hueStyle(colourOf(kind))}>
      <Icon aria-hidden size={12} />
    </span>
  );
}
