import type { GraphDocument, Note, Point } from '@interlock/shared';
import { type Card, cardsOf } from './cards.ts';
import type { Setting } from './describe.ts';
import { type Box, boundsOf, CARD_HEIGHT, CARD_WIDTH, type CardBox, inflate, overlaps, withFoot } from './geometry.ts';
import { type Routes, routeLinks } from './routes.ts';
import { type Group, type Structure, structureOf } from './structure.ts';
import { LINE_HEIGHT, wrap } from './text.ts';

export type Positions = ReadonlyMap<string, Point>;

/** A graph's structure and cards, before they are given positions. */
export interface Sketch extends Structure {
  cards: Map<string, Card>;
}

/** A complete drawing of a graph. The canvas, the gallery's thumbnails and exported images each render one. */
export interface Scene extends Sketch {
  boxes: Map<string, CardBox>;
  routes: Routes;
  /** The frame behind each fan-out or for-each, which reaches to its join. */
  frames: (Box & { opener: string })[];
  notes: Note[];
}

export const NOTE = { width: CARD_WIDTH, padding: 10 } as const;

/** With up to this many cards, all of them are rendered, so that Tab and a screen reader can reach them. */
const MOST_IN_SMALL = 100;

export const isLarge = ({ cards }: Sketch): boolean => cards.size > MOST_IN_SMALL;

export function sketchIn(setting: Setting, graph: GraphDocument): Sketch {
  const structure = structureOf(graph);
  return { ...structure, cards: cardsOf(graph, setting, structure) };
}

export function sceneOf(sketch: Sketch, positions: Positions, notes: Note[] = [], earlier?: Routes): Scene {
  const boxes = new Map<string, CardBox>();
  for (const { id, width, height, foot } of sketch.cards.values())
    boxes.set(id, { x: 0, y: 0, ...positions.get(id), width, height, foot });
  const routes = routeLinks(sketch.links, sketch.cards, boxes, earlier);
  return { ...sketch, boxes, routes, frames: framesOf(sketch.groups, boxes), notes };
}

function framesOf(groups: Group[], boxes: Scene['boxes']): Scene['frames'] {
  const inner = new Set(groups.flatMap(({ members }) => members.slice(1)));
  return groups.map(({ opener, members }) => {
    // A frame's sides lie between the lanes of the grid, so that no edge runs along them.
    const margin = inner.has(opener) ? 4 : 12;
    const box = inflate(boundsOf(members.flatMap((id) => boxes.get(id) ?? []).map(withFoot)), margin);
    return { ...box, height: box.height - margin + 4, opener };
  });
}

export function noteLines({ text }: Pick<Note, 'text'>): string[] {
  return text.split('\n').flatMap((paragraph) => wrap(paragraph, NOTE.width - 2 * NOTE.padding));
}

export function noteBox(note: Note): Box {
  const height = Math.max(CARD_HEIGHT, noteLines(note).length * LINE_HEIGHT + 2 * NOTE.padding);
  return { x: note.x, y: note.y, width: NOTE.width, height };
}

/** Finds the topmost card within `reach` of a point. */
export function cardAt({ boxes }: Scene, point: Point, reach = 0): string | undefined {
  const around = inflate({ ...point, width: 0, height: 0 }, reach);
  return [...boxes].findLast(([, box]) => overlaps(box, around))?.[0];
}

export function extentOf({ boxes, routes, frames, notes }: Scene): Box {
  return boundsOf([
    ...[...boxes.values()].map(withFoot),
    ...frames,
    ...notes.map(noteBox),
    ...[...routes.values()].flat(),
  ]);
}
