import type { Note, Point } from '@interlock/shared';
import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import { type Card, portsDrawnBy, portX } from '../../common/drawing/cards.ts';
import { type Box, CARD_HEIGHT, GRID, SPINE } from '../../common/drawing/geometry.ts';
import { corners } from '../../common/drawing/routes.ts';
import { noteBox, type Scene } from '../../common/drawing/scene.ts';
import type { Link } from '../../common/drawing/structure.ts';
import { edgeId } from '../../document/edges.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import type { Selection } from '../session/view.ts';
import type { ElementCache } from './element-cache.ts';
import { FOLDED, foldedPlace, rightOf } from './folded-ports.ts';

export type CardElement = Node<{ card: Card; foldedAt: Point }, 'card'>;
export type NoteElement = Node<{ text: string; index: number }, 'note'>;
/** `ports` are those that the wire stands for: its link's own, and any others of its card that lead to its target. */
export type WireElement = Edge<{ link: Link; points: Point[]; ports: string[]; foot: number }, 'wire'>;
export type NodeElement = CardElement | NoteElement;

/** A node's id cannot contain a colon, so a note's id never clashes with one. */
export const noteId = (index: number): string => `note:${index}`;

export function noteIndex(id: string): number | undefined {
  return id.startsWith('note:') ? Number(id.slice('note:'.length)) : undefined;
}

function handlesOf({ width, height, ports, folded }: Card, foldedAt: Point): NodeHandle[] {
  return [
    { id: 'top', type: 'target', position: Position.Top, x: SPINE, y: 0 },
    { id: 'side', type: 'target', position: Position.Right, x: width, y: CARD_HEIGHT / 2 },
    ...ports.map(({ name, x }): NodeHandle => ({ id: name, type: 'source', position: Position.Bottom, x, y: height })),
    ...folded.map((id, row): NodeHandle => {
      const [x, y] = [foldedAt.x + FOLDED.width - 10, foldedAt.y + FOLDED.padding + (row + 0.5) * FOLDED.row];
      return { id, type: 'source', position: Position.Right, x, y };
    }),
  ];
}

function placed({ x, y, width, height }: Box): Pick<Node, 'position' | 'width' | 'height' | 'measured' | 'zIndex'> {
  return { position: { x, y }, width, height, measured: { width, height }, zIndex: 3 };
}

function cardElement(card: Card, box: Box, selected: boolean, foldedAt: Point): CardElement {
  const kind = `${card.hue === 'irreversible' ? 'irreversible ' : ''}${KIND_INFO[card.kind].title.toLowerCase()}`;
  const details = [
    ...card.chips.map(({ lines }) => lines.join('')),
    card.policyLines.join(' '),
    ...card.ports.map(({ isCondition, lines }) => isCondition && lines.join(' ')),
  ].filter(Boolean);
  const ariaLabel = [`${card.title}, ${kind}: ${card.summary}`, ...details].join(', ');
  return {
    id: card.id,
    type: 'card',
    data: { card, foldedAt },
    handles: handlesOf(card, foldedAt),
    selected,
    ariaLabel,
    ...placed(box),
  };
}

/** The part of a scene that is passed to React Flow. */
export interface VisiblePart extends Pick<Scene, 'links' | 'frames'> {
  shown: Set<string>;
  /** Cards that React Flow must know about but does not render. */
  hidden: Set<string>;
}

function noteElement(note: Note, index: number, selected: boolean): NoteElement {
  const { text } = note;
  return {
    id: noteId(index),
    type: 'note',
    data: { text, index },
    selected,
    ariaLabel: `Note: ${text}`,
    ...placed(noteBox(note)),
  };
}

export function nodeElements(
  cache: ElementCache<NodeElement>,
  scene: Scene,
  { shown, hidden }: VisiblePart,
  selected: { nodes: string[]; notes: number[] },
): NodeElement[] {
  cache.nextRound();
  const { cards, boxes, notes } = scene;
  const selectedCards = new Set(selected.nodes);
  return [
    ...[...shown, ...hidden].flatMap((id) => {
      const [card, box, isSelected, isHidden] = [cards.get(id), boxes.get(id), selectedCards.has(id), hidden.has(id)];
      if (!card || !box) return [];
      const foldedAt = isSelected && selectedCards.size === 1 ? foldedPlace(scene, card) : rightOf(card);
      const inputs = [card, box.x, box.y, isSelected, isHidden, foldedAt.x, foldedAt.y];
      return cache.get(id, inputs, () => ({ ...cardElement(card, box, isSelected, foldedAt), hidden: isHidden }));
    }),
    ...notes.map((note, index) => {
      const isSelected = selected.notes.includes(index);
      return cache.get(noteId(index), [note.text, note.x, note.y, isSelected], () =>
        noteElement(note, index, isSelected),
      );
    }),
  ];
}

/** A port that shares the line of another has a line of its own only while it is selected, which joins the shared one. */
function fromOwnPort([start, ...rest]: Point[] = [], card: Card | undefined, name: string): Point[] {
  const port = card?.ports.find((one) => one.name === name);
  if (!start || !card || !port) return [];
  const [x, y] = [start.x + port.x - portX(card, name), start.y + card.foot + GRID];
  return corners([{ x, y: start.y }, { x, y }, { x: start.x, y }, ...rest]);
}

export function wireElements(
  cache: ElementCache<WireElement>,
  { routes, cards }: Scene,
  { links }: VisiblePart,
  { nodes, edges }: Selection,
): WireElement[] {
  cache.nextRound();
  const selectedEdges = new Set(edges);
  return links.flatMap((link) => {
    const [points, from, to] = [routes.get(link.id), cards.get(link.from), cards.get(link.to)];
    const selected = selectedEdges.has(edgeId(link));
    const foot = from?.foot ?? 0;
    const ports = portsDrawnBy(from, link.port);
    if (ports.length === 0 && !selected) return [];
    // Edges overlap where they enter a card, so only the selected edge can be dragged by an end.
    const reconnectable = selected && nodes.length + edges.length === 1;
    return cache.get(link.id, [link, points, from, to, selected, reconnectable], () => ({
      id: link.id,
      type: 'wire',
      source: link.from,
      sourceHandle: link.port,
      target: link.to,
      targetHandle: link.role === 'loop' ? 'side' : 'top',
      data:
        ports.length > 0
          ? { link, foot, points: points ?? [], ports }
          : { link, foot, points: fromOwnPort(points, from, link.port), ports: [link.port] },
      selected,
      reconnectable,
      ariaLabel: `${from?.title}, ${ports.join(' or ') || link.port}, to ${to?.title}`,
    }));
  });
}
