import type { Point } from '@interlock/shared';
import type { Card } from '../../common/drawing/cards.ts';
import { crosses, inflate, overlaps, withFoot } from '../../common/drawing/geometry.ts';
import type { Scene } from '../../common/drawing/scene.ts';

/** The measurements of the list of optional ports beside a card. */
export const FOLDED = { gap: 6, width: 92, row: 27, padding: 3 } as const;

/** How far from its card the list may stand. */
const REACH = 200;
/** How much it matters that the list hides each of these. */
const HIDING = { card: 8, path: 4, failure: 1, offLeft: 3 };

export const rightOf = ({ width }: Card): Point => ({ x: width + FOLDED.gap, y: 0 });

/** Chooses the place beside a card at which its list of optional ports hides the least, measured from the card. */
export function foldedPlace({ boxes, links, routes }: Scene, card: Card): Point {
  const own = boxes.get(card.id);
  if (!own || card.folded.length === 0) return rightOf(card);
  const size = { width: FOLDED.width, height: card.folded.length * FOLDED.row + 2 * FOLDED.padding };
  const around = inflate(own, REACH);
  const others = [...boxes.values()].filter((box) => box !== own && overlaps(box, around)).map(withFoot);
  const lines = links.filter(({ id }) => crosses(routes.get(id) ?? [], around));
  // Left of the whole graph, the list may be out of sight.
  const isLeftmost = [...boxes.values()].every(({ x }) => x > own.x - size.width);
  const hidden = ({ x, y }: Point): number => {
    const list = { x: own.x + x, y: own.y + y, ...size };
    const crossed = lines.filter(({ id }) => crosses(routes.get(id) ?? [], list));
    return crossed.reduce(
      (sum, { role }) => sum + (role === 'quiet' ? HIDING.failure : HIDING.path),
      others.filter((box) => overlaps(box, list)).length * HIDING.card + (x < 0 && isLeftmost ? HIDING.offLeft : 0),
    );
  };
  const spare = card.height - size.height;
  return [rightOf(card).x, -FOLDED.gap - FOLDED.width]
    .flatMap((x) => [0, spare / 2, spare].map((y) => ({ x, y })))
    .reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
}
