import { type GraphDocument, type NodeDocument, portsOf } from '@interlock/shared';
import { cardOf } from './drawing/cards.ts';
import { elbowsFor } from './drawing/routes.ts';
import { framesOf, isLarge, type Positions, type Scene, sceneOf, sketchOf } from './drawing/scene.ts';
import { noteId } from './elements.ts';
import { positionsOf } from './layout/place.ts';

export interface Drawing {
  graph: GraphDocument;
  scene: Scene;
}

/** Up to this many edges all are routed afresh after a move, so that a drawing does not depend on how it came about. */
const MOST_TO_REROUTE = 60;

/** The scene of a graph, for which as much as can be is taken over from the drawing before the last edit. */
export function redraw(graph: GraphDocument, earlier?: Drawing): Scene {
  const reworded = earlier && reword(graph, earlier);
  if (reworded && graph.layout === earlier?.graph.layout) return reworded;
  const sketch = reworded ?? sketchOf(graph);
  const routes = sketch.links.length > MOST_TO_REROUTE ? earlier?.scene.routes : undefined;
  return sceneOf(sketch, positionsOf(graph, sketch), graph.notes, routes);
}

/** All of a node, but for the width of its card, that the places of cards and edges depend on. */
function shapeOf(node: NodeDocument, { tools }: GraphDocument): string {
  return JSON.stringify([node.id, node.kind, node.kind === 'end' && node.outcome, portsOf(node, tools)]);
}

/** The earlier scene with new words on its cards, if the edit left the graph's shape as it was. */
function reword(graph: GraphDocument, { graph: before, scene }: Drawing): Scene | undefined {
  if (graph.edges !== before.edges || graph.nodes.length !== before.nodes.length) return undefined;
  const [nodes, cards] = [new Map(scene.nodes), new Map(scene.cards)];
  for (const [index, node] of graph.nodes.entries()) {
    const old = before.nodes[index];
    // A card also tells of its tool, and that of the start of the graph's inputs.
    if (node === old && graph.tools === before.tools && node.kind !== 'start') continue;
    if (!old || scene.nodes.get(old.id) !== old || shapeOf(node, graph) !== shapeOf(old, before)) return undefined;
    const card = cardOf(node, graph, scene.outgoing.get(node.id) ?? []);
    if (card.width !== cards.get(node.id)?.width) return undefined;
    nodes.set(node.id, node);
    cards.set(node.id, card);
  }
  return { ...scene, nodes, cards, notes: graph.notes ?? [] };
}

/** A scene in the middle of a drag. In a large one the edges that move are elbows, and are routed at the drop. */
export function whileDragging(scene: Scene, dragged: Positions): Scene {
  if (dragged.size === 0) return scene;
  const notes = scene.notes.map((note, index) => ({ ...note, ...dragged.get(noteId(index)) }));
  const boxes = new Map(scene.boxes);
  for (const [id, point] of dragged) {
    const box = boxes.get(id);
    if (box) boxes.set(id, { ...box, ...point });
  }
  if (!isLarge(scene)) return sceneOf(scene, boxes, notes, scene.routes);

  const routes = new Map(scene.routes);
  const links = scene.links.filter(({ from, to }) => dragged.has(from) || dragged.has(to));
  for (const [id, points] of elbowsFor(links, scene.cards, boxes)) routes.set(id, points);
  const stretchesFrame = scene.groups.some(({ members }) => members.some((id) => dragged.has(id)));
  return { ...scene, boxes, routes, notes, frames: stretchesFrame ? framesOf(scene.groups, boxes) : scene.frames };
}
