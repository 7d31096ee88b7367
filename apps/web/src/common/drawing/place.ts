import type { GraphDocument, Note, Point } from '@interlock/shared';
import { own } from '../../document/path.ts';
import { arrange } from './arrange.ts';
import { portX } from './cards.ts';
import {
  type Box,
  CARD_HEIGHT,
  CARD_WIDTH,
  type CardBox,
  inflate,
  overlaps,
  ROW_GAP,
  SPINE,
  snapPoint,
  withFoot,
} from './geometry.ts';
import type { Routes } from './routes.ts';
import { noteBox, type Positions, type Scene, type Sketch, sceneOf } from './scene.ts';
import { separate } from './separate.ts';

const CLEARANCE = 24;

/** Returns `wanted` if a box of this size fits there, or else the first free position to its right. */
export function freeSpot(wanted: Point, taken: Iterable<Box>, width = CARD_WIDTH, height = CARD_HEIGHT): Point {
  const spot = { ...snapPoint(wanted), width, height };
  const row = [...taken].filter((box) => overlaps(inflate(box, CLEARANCE), { ...spot, x: box.x }));
  for (const box of row.sort((a, b) => a.x - b.x)) {
    if (overlaps(inflate(box, CLEARANCE), spot)) spot.x = box.x + box.width + CLEARANCE + 8;
  }
  return snapPoint(spot);
}

/** Finds the position that puts a card straight below a port. */
export function belowPort(from: CardBox, x: number): Point {
  return { x: from.x + x - SPINE, y: from.y + from.height + from.foot + ROW_GAP };
}

/** Whether the graph is laid out automatically, which it is until most of its nodes have a stored position. */
export function needsLayout({ nodes, layout }: GraphDocument): boolean {
  return nodes.length > 1 && nodes.filter(({ id }) => own(layout, id)).length * 2 < nodes.length;
}

/**
 * Returns the stored positions of a graph's cards, or automatic ones. Automatic layout does not change the document.
 */
export function positionsOf(graph: GraphDocument, sketch: Sketch): Positions {
  return needsLayout(graph) ? arrange(sketch) : placeAll(sketch, (id) => own(graph.layout, id));
}

/**
 * Gives every card a position: the known one, or else a free one below the node that leads to it. Cards that would
 * overlap there are moved apart.
 */
export function placeAll({ cards, links }: Sketch, known: (id: string) => Point | undefined): Positions {
  const boxes = new Map<string, CardBox>();
  for (const { id, width, height, foot } of cards.values()) {
    const position = known(id);
    if (position) boxes.set(id, { ...snapPoint(position), width, height, foot });
  }
  for (const { id, width, height, foot } of cards.values()) {
    if (boxes.has(id)) continue;
    const link = links.find(({ from, to }) => to === id && boxes.has(from));
    const source = link && boxes.get(link.from);
    const wanted = source ? belowPort(source, portX(cards.get(link.from), link.port)) : { x: 0, y: 0 };
    boxes.set(id, { ...freeSpot(wanted, boxes.values(), width, height), width, height, foot });
  }
  return separate(boxes);
}

/** Places a graph's cards and notes, and routes its edges. The routes in `earlier` that still fit are kept. */
export function layOut(graph: GraphDocument, sketch: Sketch, earlier?: Routes): Scene {
  return withNotes(sceneOf(sketch, positionsOf(graph, sketch), [], earlier), graph.notes);
}

/** Adds notes to a scene. A note whose place a card has taken is drawn beside the card. */
export function withNotes(scene: Scene, notes: Note[] = []): Scene {
  const taken = notes.length > 0 ? [...scene.boxes.values()].map(withFoot) : [];
  const clear = (note: Note): Note => {
    const box = noteBox(note);
    return taken.some((card) => overlaps(card, box))
      ? { ...note, ...freeSpot(note, taken, box.width, box.height) }
      : note;
  };
  return { ...scene, notes: notes.map(clear) };
}

/** Moves a scene's notes after its cards have moved. Each note follows its nearest card, without covering any card. */
export function carryNotes({ boxes, notes }: Scene, positions: Positions): Note[] {
  const moves = [...boxes].map(([id, from]) => ({ from, to: { ...from, ...positions.get(id) } }));
  const taken: Box[] = moves.map(({ to }) => to);
  return notes.map((note) => {
    const distance = ({ from }: { from: Point }): number => Math.hypot(from.x - note.x, from.y - note.y);
    const [nearest] = moves.toSorted((a, b) => distance(a) - distance(b));
    if (!nearest) return note;
    const { width, height } = noteBox(note);
    const wanted = { x: note.x + nearest.to.x - nearest.from.x, y: note.y + nearest.to.y - nearest.from.y };
    const spot = freeSpot(wanted, taken, width, height);
    taken.push({ ...spot, width, height });
    return { ...note, ...spot };
  });
}
