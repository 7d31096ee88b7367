import { KINDS, type Point } from '@interlock/shared';
import type { EdgeChangeset, FinalConnectionState, NodeChangeset } from '@xyflow/react';
import type { DragEvent, MouseEvent as ReactMouseEvent } from 'react';
import { CARD_HEIGHT, GRID, PORT_ROOM, SPINE } from '../../common/drawing/geometry.ts';
import { cardAt, type Scene } from '../../common/drawing/scene.ts';
import { type Exit, edgeId } from '../../document/edges.ts';
import { newNode } from '../../document/new-node.ts';
import { isStart } from '../../document/nodes.ts';
import { findSpecialist } from '../../document/specialists.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';
import { enterSubgraph, impliedExit, placeNode, placeNote, rewire, selectOnly, subgraphOf, wire } from './actions.ts';
import { dragTo } from './drag.ts';
import { type NodeElement, noteIndex, type WireElement } from './elements.ts';
import { addPattern, PALETTE_ITEM } from './palette.ts';
import { PATTERN_NAMES } from './patterns.ts';
import { enterSpecialist } from './specialists.ts';

function toggled<Item>(items: Item[], changes: [Item, boolean][]): Item[] {
  const result = new Set(items);
  for (const [item, isOn] of changes) result[isOn ? 'add' : 'delete'](item);
  return [...result];
}

export function selectElements(session: Session, changes: { id: string; selected: boolean }[]): void {
  const nodes: [string, boolean][] = [];
  const notes: [number, boolean][] = [];
  for (const { id, selected } of changes) {
    const index = noteIndex(id);
    if (index === undefined) nodes.push([id, selected]);
    else notes.push([index, selected]);
  }
  const { selection } = session.view.state;
  if (nodes.length) session.view.select({ ...selection, nodes: toggled(selection.nodes, nodes) });
  if (notes.length) session.canvas.selectNotes(toggled(session.canvas.state.selectedNotes, notes));
}

export function selectWires(session: Session, changes: EdgeChangeset<WireElement>): void {
  const links = new Map(session.canvas.state.scene?.links.map((link) => [link.id, edgeId(link)]));
  const edges = changes
    .getByType('select')
    .map(({ id, selected }): [string, boolean] => [links.get(id) ?? id, selected]);
  const { selection } = session.view.state;
  if (edges.length) session.view.select({ ...selection, edges: toggled(selection.edges, edges) });
}

export function changeNodes(session: Session, changes: NodeChangeset<NodeElement>): void {
  selectElements(session, changes.getByType('select'));
  const changed = changes.getByType('position');
  const moves = changed.flatMap(({ id, position }): [string, Point][] => (position ? [[id, position]] : []));
  const isDragging = changed.some(({ dragging }) => dragging);
  if (moves.length > 0) dragTo(session, moves, isDragging);
}

export function dropWire(session: Session, event: MouseEvent | TouchEvent, { fromHandle }: FinalConnectionState): void {
  const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
  const { scene } = session.canvas.state;
  if (!fromHandle?.id || !pointer || !scene) return;
  const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
  if (!under?.closest('.react-flow')) return;
  const point = session.viewport.graphPoint(pointer);
  if (fromHandle.type === 'target') dropTail(session, scene, point);
  else dropHead(session, scene, point, { from: fromHandle.nodeId, port: fromHandle.id }, under);
}

/** Dropping an edge's head on a card connects it. Dropping it on empty canvas opens the picker for a new node. */
function dropHead(session: Session, scene: Scene, point: Point, exit: Exit, under: Element): void {
  const to = cardAt(scene, point, GRID);
  // Dropping an edge on its own card cancels the gesture.
  if (to === exit.from || (to === undefined && under.closest('.react-flow__handle'))) return;
  if (to === undefined) session.dialog.open({ type: 'node', exit, at: { x: point.x - SPINE, y: point.y } });
  else wire(session, { ...exit, to });
}

/** Moves the selected edge's tail to the nearest port. A drop on the body of a card prefers an unconnected port. */
function dropTail(session: Session, scene: Scene, point: Point): void {
  const link = scene.links.find(({ id }) => id === session.view.state.selection.edges[0]);
  const from = cardAt(scene, point, PORT_ROOM) ?? '';
  const [card, box] = [scene.cards.get(from), scene.boxes.get(from)];
  if (!link || !card || !box || from === link.to) return;
  const distance = ({ x }: { x: number }): number => Math.abs(box.x + x - point.x);
  const ports = card.ports.toSorted((a, b) => distance(a) - distance(b));
  const isOnBody = point.y < box.y + box.height - GRID;
  const port = (isOnBody && ports.find(({ role }) => role === 'open')) || ports[0];
  if (port) rewire(session, link, { from, port: port.name });
  else toast(`No edge can leave “${card.title}”.`);
}

/** The overview renders a card on hover. A touch has no hover, so its tap on a card arrives as a click on the pane. */
export function clickPane(session: Session, event: ReactMouseEvent): void {
  const { scene } = session.canvas.state;
  const id = scene && cardAt(scene, session.viewport.graphPoint(event));
  selectOnly(session, id === undefined ? [] : [id]);
}

function isOnDrawing({ target }: ReactMouseEvent): boolean {
  return (
    target instanceof Element && target.closest('.react-flow') !== null && !target.closest('textarea:focus, button')
  );
}

/**
 * React Flow stops a press from moving the focus. A form would then keep it, and any selected text would stay selected,
 * so Copy and Delete would act on those.
 */
export function takeFocus(event: ReactMouseEvent): void {
  if (!isOnDrawing(event)) return;
  (event.target as Element).closest<HTMLElement>('.canvas')?.focus({ preventScroll: true });
  window.getSelection()?.removeAllRanges();
}

/** With Shift, a press would select the page's text from the last click up to the pointer. */
export function keepTextUnselected(event: ReactMouseEvent): void {
  if (event.shiftKey && isOnDrawing(event)) event.preventDefault();
}

/** Opens the menu for what was right-clicked, after selecting it unless it is part of the selection. */
export function openMenu(session: Session, event: ReactMouseEvent): void {
  const { scene, selectedNotes } = session.canvas.state;
  if (!scene || !isOnDrawing(event)) return;
  event.preventDefault();
  const under = (event.target as Element).closest('.react-flow__node, .react-flow__edge');
  const id = under?.getAttribute('data-id') ?? cardAt(scene, session.viewport.graphPoint(event));
  const link = under?.matches('.react-flow__edge') ? scene.links.find((one) => one.id === id) : undefined;
  const note = noteIndex(id ?? '');
  if (link) {
    selectOnly(session, []);
    session.view.select({ nodes: [], edges: [edgeId(link)] });
  } else if (id === undefined) selectOnly(session, []);
  else if (note === undefined && !session.view.state.selection.nodes.includes(id)) selectOnly(session, [id]);
  else if (note !== undefined && !selectedNotes.includes(note)) selectOnly(session, [], [note]);
  session.dialog.open({ type: 'menu', pointer: { x: event.clientX, y: event.clientY } });
}

function cardPointAt(session: Session, event: { clientX: number; clientY: number }): Point {
  const { x, y } = session.viewport.graphPoint(event);
  return { x: x - SPINE, y: y - CARD_HEIGHT / 2 };
}

export function allowPaletteDrop(event: DragEvent): void {
  if (event.dataTransfer.types.includes(PALETTE_ITEM)) event.preventDefault();
}

/** A node or a pattern that is dropped on an edge is inserted into it. */
export function dropPaletteItem(session: Session, event: DragEvent): void {
  const item = event.dataTransfer.getData(PALETTE_ITEM);
  const kind = KINDS.find((known) => known === item);
  if (item === 'note') placeNote(session, cardPointAt(session, event));
  const under = event.target instanceof Element ? event.target.closest('.react-flow__edge') : null;
  const exit = session.canvas.state.scene?.links.find(({ id }) => id === under?.getAttribute('data-id'));
  const pattern = PATTERN_NAMES.find((name) => item === `pattern ${name}`);
  if (pattern) addPattern(session, pattern, exit ?? impliedExit(session));
  if (!kind) return;
  placeNode(
    session,
    newNode(session.document.graph, kind, session.document.place),
    exit && !isStart({ kind }) ? { exit } : { at: cardPointAt(session, event) },
  );
}

export function quickAddOnPane(session: Session, event: ReactMouseEvent): void {
  if (event.target instanceof Element && event.target.matches('.react-flow__pane')) {
    session.dialog.open({ type: 'node', at: cardPointAt(session, event) });
  }
}

/** Handles a double click, which edits a note, enters a subgraph or a specialist, or shows the form of any other node. */
export function openElement(session: Session, id: string): void {
  const editingNote = noteIndex(id);
  if (editingNote !== undefined) session.canvas.editNote(editingNote);
  else if (findSpecialist(session.document.graph, id)) enterSpecialist(session, id);
  else if (subgraphOf(session, id) === undefined) session.view.showSidePanel('inspect');
  else enterSubgraph(session, id);
}
