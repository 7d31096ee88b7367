import { KINDS, type Point } from '@interlock/shared';
import type { EdgeChangeset, FinalConnectionState, NodeChangeset } from '@xyflow/react';
import type { DragEvent, MouseEvent as ReactMouseEvent } from 'react';
import { edgeId } from '../../document/edges.ts';
import { newNode } from '../../document/nodes.ts';
import { currentGraph } from '../../state/document.ts';
import { showOverlay } from '../../state/overlay.ts';
import { select, useView } from '../../state/view.ts';
import { enterSubgraph, placeNode, placeNote, showInspector, subgraphOf, wire } from './actions.ts';
import { CARD_HEIGHT, contains, inflate, SPINE } from './drawing/geometry.ts';
import { type NodeElement, noteIndex, type WireElement } from './elements.ts';
import { useCanvas } from './store.ts';
import { graphPoint } from './viewport.ts';

/** The type of what is dragged from the palette: a kind, or `note`. */
export const PALETTE_ITEM = 'application/x-interlock-item';

function toggled<Item>(items: Item[], changes: [Item, boolean][]): Item[] {
  const result = new Set(items);
  for (const [item, isOn] of changes) result[isOn ? 'add' : 'delete'](item);
  return [...result];
}

export function selectElements(changes: { id: string; selected: boolean }[]): void {
  const nodes: [string, boolean][] = [];
  const notes: [number, boolean][] = [];
  for (const { id, selected } of changes) {
    const index = noteIndex(id);
    if (index === undefined) nodes.push([id, selected]);
    else notes.push([index, selected]);
  }
  const { selection } = useView.getState();
  if (nodes.length) select({ ...selection, nodes: toggled(selection.nodes, nodes) });
  if (notes.length) useCanvas.setState(({ selectedNotes }) => ({ selectedNotes: toggled(selectedNotes, notes) }));
}

export function selectWires(changes: EdgeChangeset<WireElement>): void {
  const links = new Map(useCanvas.getState().scene?.links.map((link) => [link.id, edgeId(link)]));
  const edges = changes
    .getByType('select')
    .map(({ id, selected }): [string, boolean] => [links.get(id) ?? id, selected]);
  const { selection } = useView.getState();
  if (edges.length) select({ ...selection, edges: toggled(selection.edges, edges) });
}

export function movesIn(changes: NodeChangeset<NodeElement>): { moves: [string, Point][]; isDragging: boolean } {
  const changed = changes.getByType('position');
  return {
    moves: changed.flatMap(({ id, position }): [string, Point][] => (position ? [[id, position]] : [])),
    isDragging: changed.some(({ dragging }) => dragging),
  };
}

/** An edge is dropped anywhere on a card to wire it, or on empty canvas to pick a new node. */
export function dropWire(event: MouseEvent | TouchEvent, { fromHandle }: FinalConnectionState): void {
  const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
  if (!fromHandle?.id || !pointer) return;
  const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
  if (!under?.closest('.react-flow')) return;
  const exit = { from: fromHandle.nodeId, port: fromHandle.id };
  const point = graphPoint(pointer);
  const [to] =
    [...(useCanvas.getState().scene?.boxes ?? [])].findLast(([, box]) => contains(inflate(box, 8), point)) ?? [];
  // An edge let go over its own card is a change of mind.
  if (to === exit.from || (to === undefined && under.closest('.react-flow__handle'))) return;
  if (to === undefined) showOverlay({ type: 'node', exit, at: { x: point.x - SPINE, y: point.y } });
  else wire({ ...exit, to });
}

function cardPointAt(event: { clientX: number; clientY: number }): Point {
  const { x, y } = graphPoint(event);
  return { x: x - SPINE, y: y - CARD_HEIGHT / 2 };
}

export function allowPaletteDrop(event: DragEvent): void {
  if (event.dataTransfer.types.includes(PALETTE_ITEM)) event.preventDefault();
}

/** A node that is dropped on an edge is inserted into it. */
export function dropPaletteItem(event: DragEvent): void {
  const item = event.dataTransfer.getData(PALETTE_ITEM);
  const kind = KINDS.find((known) => known === item);
  if (item === 'note') placeNote(cardPointAt(event));
  if (!kind) return;
  const under = event.target instanceof Element ? event.target.closest('.react-flow__edge') : null;
  const exit = useCanvas.getState().scene?.links.find(({ id }) => id === under?.getAttribute('data-id'));
  placeNode(newNode(currentGraph(), kind), exit && kind !== 'start' ? { exit } : { at: cardPointAt(event) });
}

export function quickAddOnPane(event: ReactMouseEvent): void {
  if (event.target instanceof Element && event.target.matches('.react-flow__pane')) {
    showOverlay({ type: 'node', at: cardPointAt(event) });
  }
}

/** What a double click does: writes in a note, enters a subgraph, and shows any other node's form. */
export function openElement(id: string): void {
  const editingNote = noteIndex(id);
  if (editingNote !== undefined) useCanvas.setState({ editingNote });
  else if (subgraphOf(id) === undefined) showInspector();
  else enterSubgraph(id);
}
