import { type Box, boundsOf, crosses, overlaps, withFoot } from './geometry.ts';
import type { Scene } from './scene.ts';

/** How much it matters to hide each of these. Left of every card, a thing may itself be out of sight. */
const COST = { card: 8, path: 4, failure: 1, offLeft: 3 };

/** Chooses, of several places for something that floats over a scene, the first that hides the least of it. */
export function leastHiding({ boxes, links, routes }: Scene, places: Box[]): Box {
  const around = boundsOf(places);
  const all = [...boxes.values()].map(withFoot);
  const cards = all.filter((card) => overlaps(card, around));
  const lines = links.filter(({ id }) => crosses(routes.get(id) ?? [], around));
  const cost = (place: Box): number =>
    lines
      .filter(({ id }) => crosses(routes.get(id) ?? [], place))
      .reduce((sum, { role }) => sum + (role === 'quiet' ? COST.failure : COST.path), 0) +
    cards.filter((card) => overlaps(card, place)).length * COST.card +
    (all.every(({ x }) => x > place.x) ? COST.offLeft : 0);
  const costs = places.map(cost);
  return places[costs.indexOf(Math.min(...costs))] ?? around;
}
