import type { Point } from '@interlock/shared';
import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import { edgeId } from '../../document/edges.ts';
import type { Selection } from '../../state/view.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import type { Card } from './drawing/cards.ts';
import { type Box, SPINE } from './drawing/geometry.ts';
import { noteBox, type Scene } from './drawing/scene.ts';
import type { Link } from './drawing/structure.ts';

export type CardElement = Node<{ card: Card }, 'card'>;
export type NoteElement = Node<{ text: string; index: number }, 'note'>;
export type WireElement = Edge<{ link: Link; points: Point[] }, 'wire'>;
export type NodeElement = CardElement | NoteElement;

/** No node's id holds a colon. */
export const noteId = (index: number): string => `note:${index}`;

export function noteIndex(id: string): number | undefined {
  return id.startsWith('note:') ? Number(id.slice('note:'.length)) : undefined;
}

/** The list of folded ports beside a card. */
export const FOLDED = { gap: 6, width: 76, row: 20, padding: 3 } as const;

function handlesOf({ width, height, ports, folded }: Card): NodeHandle[] {
  return [
    { id: 'top', type: 'target', position: Position.Top, x: SPINE, y: 0 },
    { id: 'side', type: 'target', position: Position.Right, x: width, y: height / 2 },
    ...ports.map(({ name, x }): NodeHandle => ({ id: name, type: 'source', position: Position.Bottom, x, y: height })),
    ...folded.map((id, row): NodeHandle => {
      const [x, y] = [width + FOLDED.gap + FOLDED.width - 10, FOLDED.padding + (row + 0.5) * FOLDED.row];
      return { id, type: 'source', position: Position.Right, x, y };
    }),
  ];
}

function placed({ x, y, width, height }: Box): Pick<Node, 'position' | 'width' | 'height' | 'measured' | 'zIndex'> {
  return { position: { x, y }, width, height, measured: { width, height }, zIndex: 3 };
}

function cardElement(card: Card, box: Box, selected: boolean): CardElement {
  const kind = `${card.hue === 'irreversible' ? 'irreversible ' : ''}${KIND_INFO[card.kind].title.toLowerCase()}`;
  const ariaLabel = `${card.title}, ${kind}: ${card.summary.text}`;
  return { id: card.id, type: 'card', data: { card }, handles: handlesOf(card), selected, ariaLabel, ...placed(box) };
}

/** What React Flow is given of a scene. */
export interface Part extends Pick<Scene, 'links' | 'frames'> {
  shown: Set<string>;
  /** Cards that it knows of, and does not put in the page. */
  hidden: Set<string>;
}

export function nodeElements(
  { cards, boxes, notes }: Scene,
  { shown, hidden }: Part,
  { nodes }: Selection,
  selectedNotes: number[],
): NodeElement[] {
  const selected = new Set(nodes);
  return [
    ...[...shown, ...hidden].flatMap((id) => {
      const [card, box] = [cards.get(id), boxes.get(id)];
      return card && box ? [{ ...cardElement(card, box, selected.has(id)), hidden: hidden.has(id) }] : [];
    }),
    ...notes.map(
      (note, index): NoteElement => ({
        id: noteId(index),
        type: 'note',
        data: { text: note.text, index },
        selected: selectedNotes.includes(index),
        ariaLabel: `Note: ${note.text}`,
        ...placed(noteBox(note)),
      }),
    ),
  ];
}

export function wireElements({ routes, cards }: Scene, { links }: Part, { nodes, edges }: Selection): WireElement[] {
  const selected = new Set(edges);
  const isAlone = nodes.length + edges.length === 1;
  return links.map((link) => ({
    id: link.id,
    type: 'wire',
    source: link.from,
    sourceHandle: link.port,
    target: link.to,
    targetHandle: link.role === 'loop' ? 'side' : 'top',
    data: { link, points: routes.get(link.id) ?? [] },
    selected: selected.has(edgeId(link)),
    // Edges merge before a card, so only the selected one can be picked up by an end.
    reconnectable: isAlone && selected.has(edgeId(link)),
    ariaLabel: `${cards.get(link.from)?.title}, ${link.port}, to ${cards.get(link.to)?.title}`,
  }));
}

/** Gives a function that swaps each element for the earlier one equal to it, so that React Flow draws only what changed. */
export function keeper<Element extends { id: string }>(): (elements: Element[]) => Element[] {
  let kept = new Map<string, { json: string; element: Element }>();
  return (elements) => {
    const entries = elements.map((element) => {
      const [json, earlier] = [JSON.stringify(element), kept.get(element.id)];
      return earlier?.json === json ? earlier : { json, element };
    });
    kept = new Map(entries.map((entry) => [entry.element.id, entry]));
    return entries.map(({ element }) => element);
  };
}
