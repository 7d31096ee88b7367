import type { Edge, GraphDocument, NodeDocument, Point } from '@interlock/shared';
import { announce } from '../../common/announce.ts';
import { arrange } from '../../common/drawing/arrange.ts';
import { portX } from '../../common/drawing/cards.ts';
import { titleOf } from '../../common/drawing/describe.ts';
import { boundsOf, CARD_HEIGHT, CARD_WIDTH, ROW_PITCH, snapPoint } from '../../common/drawing/geometry.ts';
import { belowPort, carryNotes, freeSpot, needsLayout } from '../../common/drawing/place.ts';
import { noteBox, type Scene } from '../../common/drawing/scene.ts';
import { connect, type Exit, edgeId, insertAfter, removeEdges } from '../../document/edges.ts';
import { addNode, firstOpenPort, isStart, moveNodes, removeNodes } from '../../document/nodes.ts';
import { addNote, changeNote, removeNotes } from '../../document/notes.ts';
import { own } from '../../document/path.ts';
import { calledSubgraph } from '../../document/subgraphs.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';
import { noteId, noteIndex } from './elements.ts';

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
      const isAutomatic = needsLayout(graph);
      const unplaced = [...scene.boxes].filter(([id]) => isAutomatic || !own(graph.layout, id));
      const positions = unplaced.map(([id, { x, y }]): [string, Point] => [id, { x, y }]);
      const pinned = positions.length ? moveNodes(graph, positions) : graph;
      const changed = change(pinned, scene);
      return changed === pinned ? graph : changed;
    },
    { coalesce },
  );
}

export function cardTitle(session: Session, id: string): string {
  return session.canvas.state.scene?.cards.get(id)?.title ?? id;
}

/** The port that a new node follows: that of the selected edge, or an unconnected port of the selected node. */
export function impliedExit(session: Session): Exit | undefined {
  const { nodes, edges } = session.view.state.selection;
  const all = session.document.graph.nodes;
  // The first step can only follow the start.
  const from = all.length === 1 ? all[0]?.id : nodes[0];
  if (nodes.length + edges.length > 1) return undefined;
  if (from === undefined) return session.document.graph.edges.find((edge) => edgeId(edge) === edges[0]);
  const port = firstOpenPort(session.document.graph, from);
  return port === undefined ? undefined : { from, port };
}

function middleOfView(session: Session): Point {
  const { x, y } = session.viewport.graphPoint();
  return { x: x - CARD_WIDTH / 2, y: y - CARD_HEIGHT / 2 };
}

/** Gives new positions for the cards that must move down a row to make room on the edge from `exit`. */
function pushedDown({ links, outgoing, boxes }: Scene, exit: Exit, spot: Point): [string, Point][] {
  const to = links.find(({ id }) => id === edgeId(exit))?.to ?? '';
  const target = boxes.get(to);
  if (!target || target.y < spot.y - CARD_HEIGHT || target.y >= spot.y + ROW_PITCH) return [];
  const after = new Set([to]);
  for (const id of after) for (const link of outgoing.get(id) ?? []) if (link.role !== 'loop') after.add(link.to);
  return [...boxes]
    .filter(([id, { y }]) => after.has(id) && y >= target.y)
    .map(([id, { x, y }]) => [id, { x, y: y + ROW_PITCH }]);
}

/** Adds a node at the point `at`, or else in a free place. If `exit` is given, the node is connected to that port. */
export function placeNode(session: Session, node: NodeDocument, { at, exit }: { at?: Point; exit?: Exit }): void {
  editInPlace(session, (graph, scene) => {
    const source = exit && scene.boxes.get(exit.from);
    const wanted = source ? belowPort(source, portX(scene.cards.get(exit.from), exit.port)) : middleOfView(session);
    const pushed = new Map(exit && !at ? pushedDown(scene, exit, wanted) : []);
    const cards = [...scene.boxes].map(([id, box]) => ({ ...box, ...pushed.get(id) }));
    const taken = [...cards, ...scene.notes.map(noteBox)];
    const added = addNode(moveNodes(graph, pushed), node, freeSpot(at ?? wanted, taken));
    return exit ? insertAfter(added, exit, node.id) : added;
  });
  session.view.revealNode(node.id);
  session.view.showSidePanel('inspect');
  session.viewport.focusCanvas(node.id);
  announce(`Added ${titleOf(node)}${exit ? ` after ${cardTitle(session, exit.from)}, ${exit.port}` : ''}`);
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

/** Counts key presses, so that all the repeats of a held key make one undo step. */
let presses = 0;

export function nudge(session: Session, dx: number, dy: number, isRepeat: boolean): void {
  const { scene, selectedNotes } = session.canvas.state;
  const { notes } = session.document.graph;
  const places = [
    ...session.view.state.selection.nodes.map((id) => ({ id, at: scene?.boxes.get(id) })),
    ...selectedNotes.map((index) => ({ id: noteId(index), at: notes?.[index] })),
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

/** Names the subgraph that a node runs, provided that the current graph defines it. */
export function subgraphOf(session: Session, id: string | undefined): string | undefined {
  const { nodes, subgraphs } = session.document.graph;
  const name = calledSubgraph(nodes.find((node) => node.id === id));
  return name !== undefined && own(subgraphs, name) ? name : undefined;
}

export function enterSubgraph(session: Session, id: string): void {
  const name = subgraphOf(session, id);
  if (name === undefined) return;
  session.view.enterSubgraph(name, id);
  session.viewport.focusCanvas();
  announce(`Entered the subgraph ${name}`);
}
