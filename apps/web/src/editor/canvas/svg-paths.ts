import type { Point } from '@interlock/shared';
import type { Box } from '../../common/drawing/geometry.ts';
import type { Scene } from '../../common/drawing/scene.ts';

// These functions build one SVG path for many shapes. A thousand shapes then cost the browser about as much as one
// card.

export const rectangles = (boxes: Box[]): string =>
  boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');

/** With round line caps, each point is drawn as a dot as wide as the stroke. */
export const dots = (points: Point[]): string => points.map(({ x, y }) => `M${x} ${y}h0`).join('');

export const boxesOf = ({ boxes }: Scene, ids: Iterable<string>): Box[] =>
  [...ids].flatMap((id) => boxes.get(id) ?? []);

export function lines({ routes }: Scene, links: { id: string }[]): string {
  return links.map(({ id }) => `M${(routes.get(id) ?? []).map(({ x, y }) => `${x} ${y}`).join(' ')}`).join('');
}
