import { type Edge, type GraphDocument, type NodeDocument, type Point, titleOfNode } from '@interlock/shared';
import { announce } from '../../common/announce.ts';
import { arrange } from '../../common/drawing/arrange.ts';
import { boundsOf, CARD_GAP, CARD_HEIGHT, CARD_WIDTH, snapPoint } from '../../common/drawing/geometry.ts';
import { carryNotes, freeSpot, needsLayout } from '../../common/drawing/place.ts';
import { isLarge, noteBox, type Scene } from '../../common/drawing/scene.ts';
import { connect, type Exit, edgeId, removeEdges, targetOf } from '../../document/edges.ts';
import { canFollow, insertNode } from '../../document/insert-node.ts';
import { isEnd, isStart, moveNodes, removeNodes } from '../../document/nodes.ts';
import { addNote, changeNote, removeNotes } from '../../document/notes.ts';
import { changeAt, own } from '../../document/path.ts';
import { calledSubgraph, resolveSubgraph } from '../../document/subgraphs.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';
import { noteId, noteIndex } from './elements.ts';
import { exitFor, placeAdded } from './insertion.ts';

function pinned(graph: GraphDocument, scene: Scene, isAutomatic: boolean): GraphDocument {
  const unplaced = [...scene.boxes].filter(([id, { x, y }]) => {
    const stored = own(graph.layout, id);
    return isAutomatic || stored?.x !== x || stored.y !== y;
  });
  const positions = unplaced.map(([id, { x, y }]): [string, Point] => [id, { x, y }]);
  return positions.length ? moveNodes(graph, positions) : graph;
}

/** Edits the graph after storing every card's current position, so that the automatic layout moves nothing else. */
export function editInPlace(
  session: Session,
  change: (graph: GraphDocument, scene: Scene) => GraphDocument,
  coalesce?: string,
): void {
  const { scene } = session.canvas.state;
  if (!scene) return;
  session.viewport.leaveFit();
  session.document.edit(
    (graph) => {
      const before = pinned(graph, scene, needsLayout(graph));
      const changed = change(before, scene);
      return changed === before ? graph : changed;
    },
    { coalesce },
  );
}

export function cardTitle(session: Session, id: string): string {
  return session.canvas.state.scene?.cards.get(id)?.title ?? id;
}

/** The port that a new node follows, going by the selection. */
export function impliedExit({ canvas, document, view }: Session): Exit | undefined {
  const { scene } = canvas.state;
  return scene && exitFor(document.graph, scene, view.state.selection);
}

function middleOfView(session: Session): Point {
  const { x, y } = session.viewport.graphPoint();
  return { x: x - CARD_WIDTH / 2, y: y - CARD_HEIGHT / 2 };
}

/** Where to add something: at a point of the canvas, after a port, or both. */
export interface Spot {
  at?: Point;
  exit?: Exit;
}

/** Makes an edit that adds nodes, and finds them a place. `add` changes the whole document. */
export function addNodes(session: Session, add: (root: GraphDocument) => GraphDocument, { at, exit }: Spot): void {
  const { scene } = session.canvas.state;
  const { graph, place } = session.document;
  if (!scene) return;
  // A small graph that nobody has arranged stays tidy as its path grows.
  const staysAutomatic = exit && !at && !graph.layout && !graph.notes?.length && !isLarge(scene);
  const spot = { exit, at: at ?? (exit ? undefined : middleOfView(session)) };
  session.viewport.leaveFit();
  session.document.editRoot((root) =>
    changeAt(add(root), place.path, (added) =>
      staysAutomatic ? added : placeAdded(pinned(added, scene, needsLayout(graph)), scene, spot),
    ),
  );
}

/** Up to this many cards fit a window at a size that can be read. */
const MOST_TO_FIT = 16;

/** Selects a node that has just been added, and shows its form. A small graph that was laid out again is shown whole. */
export function showAdded(session: Session, id: string): void {
  const { layout, nodes } = session.document.graph;
  if (layout || nodes.length > MOST_TO_FIT) session.view.revealNode(id);
  else {
    selectOnly(session, [id]);
    requestAnimationFrame(() => session.viewport.fitGraph());
  }
  session.view.showSidePanel('inspect');
  session.viewport.focusCanvas(id);
}

/** Adds a node at the point `at`, or else in a free place. If `exit` is given, the node follows that port if it can. */
export function placeNode(session: Session, node: NodeDocument, { at, exit: wanted }: Spot): void {
  const { graph, place } = session.document;
  const exit = wanted && canFollow(graph, wanted, node) ? wanted : undefined;
  const added = exit ? insertNode(graph, exit, node, place) : { ...graph, nodes: [...graph.nodes, node] };
  const next = wanted && !exit ? targetOf(graph, wanted) : undefined;
  const beside = session.canvas.state.scene?.boxes.get(next ?? '');
  addNodes(session, (root) => changeAt(root, place.path, () => added), { at: at ?? beside, exit });
  showAdded(session, node.id);
  if (next !== undefined && isEnd(node))
    toast(
      `The path still goes on to “${cardTitle(session, next)}”. To end a run at the new card, drag a port onto it.`,
    );
  announce(`Added ${titleOfNode(node)}${exit ? ` after ${cardTitle(session, exit.from)}, ${exit.port}` : ''}`);
}

export function wire(session: Session, edge: Edge): void {
  if (session.document.graph.nodes.some((node) => node.id === edge.to && isStart(node))) {
    toast('Nothing can lead back to the start. To go round again, add a Loop.');
    return;
  }
  editInPlace(session, (graph) => connect(graph, edge));
  announce(`Connected ${cardTitle(session, edge.from)}, ${edge.port}, to ${cardTitle(session, edge.to)}`);
}

/** Moves the start of an edge to another port, replacing any edge that the port had. */
export function rewire(session: Session, edge: Edge, exit: Exit): void {
  if (edgeId(exit) === edgeId(edge)) return;
  editInPlace(session, (graph) => connect(removeEdges(graph, [edgeId(edge)]), { ...exit, to: edge.to }));
  session.view.select({ nodes: [], edges: [edgeId(exit)] });
  announce(`Connected ${cardTitle(session, exit.from)}, ${exit.port}, to ${cardTitle(session, edge.to)}`);
}

export function unwire(session: Session, exit: Exit): void {
  editInPlace(session, (graph) => removeEdges(graph, [edgeId(exit)]));
  announce(`Disconnected ${cardTitle(session, exit.from)}, ${exit.port}`);
}

export function hasSelection(session: Session): boolean {
  const { nodes, edges } = session.view.state.selection;
  return nodes.length + edges.length + session.canvas.state.selectedNotes.length > 0;
}

export function selectOnly(session: Session, nodes: string[], selectedNotes: number[] = []): void {
  session.view.selectNodes(nodes);
  session.canvas.selectNotes(selectedNotes);
}

export function selectAll(session: Session): void {
  const { nodes, notes = [] } = session.document.graph;
  selectOnly(
    session,
    nodes.map(({ id }) => id),
    [...notes.keys()],
  );
}

export function deleteSelection(session: Session): void {
  const { nodes, edges } = session.view.state.selection;
  const { selectedNotes } = session.canvas.state;
  const [only, ...others] = [
    ...nodes.map((id) => cardTitle(session, id)),
    ...edges.map(() => 'the edge'),
    ...selectedNotes.map(() => 'the note'),
  ];
  editInPlace(session, (graph) => removeNotes(removeNodes(removeEdges(graph, edges), nodes), selectedNotes));
  selectOnly(session, []);
  session.viewport.focusCanvas();
  announce(`Deleted ${others.length ? `${others.length + 1} items` : only}`);
}

/** Moves cards and notes, by the ids that they have on the canvas. */
export function moveTo(session: Session, positions: [string, Point][], coalesce?: string): void {
  const cards = positions.filter(([id]) => noteIndex(id) === undefined);
  const move = (graph: GraphDocument): GraphDocument => {
    let moved = moveNodes(graph, cards);
    for (const [id, position] of positions) {
      const index = noteIndex(id);
      if (index !== undefined) moved = changeNote(moved, index, position);
    }
    return moved;
  };
  editInPlace(session, move, coalesce);
}

/** Lines up the selected cards with the leftmost or the topmost of them. */
export function align(session: Session, axis: 'x' | 'y'): void {
  const boxes = [...(session.canvas.state.scene?.boxes ?? [])].filter(([id]) =>
    session.view.state.selection.nodes.includes(id),
  );
  const edge = boundsOf(boxes.map(([, box]) => box))[axis];
  const [across, size] = axis === 'x' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  let free = -Infinity;
  // Cards that would land on one another follow each other instead.
  const moves = boxes
    .sort(([, a], [, b]) => a[across] - b[across])
    .map(([id, box]): [string, Point] => {
      const at = Math.max(box[across], free);
      free = at + box[size] + CARD_GAP;
      return [id, snapPoint({ x: edge, y: edge, [across]: at })];
    });
  moveTo(session, moves);
  announce('Aligned');
}

/** Counts key presses, so that all the repeats of a held key make one undo step. */
let presses = 0;

export function nudge(session: Session, dx: number, dy: number, isRepeat: boolean): void {
  const { scene, selectedNotes } = session.canvas.state;
  const places = [
    ...session.view.state.selection.nodes.map((id) => ({ id, at: scene?.boxes.get(id) })),
    ...selectedNotes.map((index) => ({ id: noteId(index), at: scene?.notes[index] })),
  ];
  const moves = places.flatMap(({ id, at }): [string, Point][] =>
    at ? [[id, snapPoint({ x: at.x + dx, y: at.y + dy })]] : [],
  );
  if (moves.length === 0) return;
  if (!isRepeat) presses++;
  moveTo(session, moves, `nudge ${presses}`);
  session.viewport.bringIntoView(boundsOf(moves.map(([, at]) => ({ ...at, width: CARD_WIDTH, height: CARD_HEIGHT }))));
}

export function placeNote(session: Session, at?: Point): void {
  const index = session.document.graph.notes?.length ?? 0;
  editInPlace(session, (graph, { boxes, notes }) => {
    const spot = freeSpot(at ?? middleOfView(session), [...boxes.values(), ...notes.map(noteBox)]);
    session.viewport.bringIntoView(noteBox({ text: '', ...spot }));
    return addNote(graph, { text: '', ...spot });
  });
  selectOnly(session, [], [index]);
  session.canvas.editNote(index);
}

export function tidy(session: Session): void {
  const { scene } = session.canvas.state;
  if (!scene) return;
  const positions = arrange(scene);
  session.document.edit((graph) => ({
    ...graph,
    layout: Object.fromEntries(positions),
    ...(graph.notes && { notes: carryNotes(scene, positions) }),
  }));
  requestAnimationFrame(() => session.viewport.fitGraph());
  announce('Tidied the layout');
}

/** Names the subgraph that a node runs, provided that its graph or one around it defines that name. */
export function subgraphOf(session: Session, id: string | undefined): string | undefined {
  const { graph, place } = session.document;
  const name = calledSubgraph(graph.nodes.find((node) => node.id === id));
  return name !== undefined && resolveSubgraph(place.root, place.path, name) ? name : undefined;
}

export function enterSubgraph(session: Session, id: string): void {
  const name = subgraphOf(session, id);
  if (name === undefined) return;
  session.document.enterSubgraph(name, id);
  session.viewport.focusCanvas();
  announce(`Entered the subgraph ${name}`);
}
