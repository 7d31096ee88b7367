import type { Point } from '@interlock/shared';
import type { Card } from '../../common/drawing/cards.ts';
import { leastHiding } from '../../common/drawing/hiding.ts';
import type { Scene } from '../../common/drawing/scene.ts';

/** The measurements of the list of optional ports beside a card. */
export const FOLDED = { gap: 6, width: 92, row: 27, padding: 3 } as const;

export const rightOf = ({ width }: Card): Point => ({ x: width + FOLDED.gap, y: 0 });

/** Chooses the place beside a card at which its list of optional ports hides the least, measured from the card. */
export function foldedPlace(scene: Scene, card: Card): Point {
  const own = scene.boxes.get(card.id);
  if (!own || card.folded.length === 0) return rightOf(card);
  const size = { width: FOLDED.width, height: card.folded.length * FOLDED.row + 2 * FOLDED.padding };
  const spare = card.height - size.height;
  const places = [rightOf(card).x, -FOLDED.gap - FOLDED.width].flatMap((x) =>
    [0, spare / 2, spare].map((y) => ({ x: own.x + x, y: own.y + y, ...size })),
  );
  const { x, y } = leastHiding(scene, places);
  return { x: x - own.x, y: y - own.y };
}
