import { type GraphDocument, type NodeDocument, portsOf } from '@interlock/shared';
import { cardOf } from '../../common/drawing/cards.ts';
import { positionsOf } from '../../common/drawing/place.ts';
import { type Scene, sceneOf, sketchOf } from '../../common/drawing/scene.ts';
import { isStart } from '../../document/nodes.ts';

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
    if (node === old && graph.tools === before.tools && !isStart(node)) continue;
    if (!old || scene.nodes.get(old.id) !== old || shapeOf(node, graph) !== shapeOf(old, before)) return undefined;
    const card = cardOf(node, graph, scene.outgoing.get(node.id) ?? []);
    if (card.width !== cards.get(node.id)?.width) return undefined;
    nodes.set(node.id, node);
    cards.set(node.id, card);
  }
  return { ...scene, nodes, cards, notes: graph.notes ?? [] };
}
