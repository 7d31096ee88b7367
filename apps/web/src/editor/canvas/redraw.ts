import { type GraphDocument, type NodeDocument, portsOf } from '@interlock/shared';
import { cardOf } from '../../common/drawing/cards.ts';
import { positionsOf } from '../../common/drawing/place.ts';
import { type Scene, sceneOf, sketchOf } from '../../common/drawing/scene.ts';
import { isStart } from '../../document/nodes.ts';

export interface Drawing {
  graph: GraphDocument;
  scene: Scene;
}

/** Up to this many edges are all routed again after a move, so that the order of edits does not show. */
const MOST_TO_REROUTE = 60;

/** Builds the scene of a graph, reusing as much as possible of the drawing from before the last edit. */
export function redraw(graph: GraphDocument, earlier?: Drawing): Scene {
  const relabelled = earlier && relabel(graph, earlier);
  if (relabelled && graph.layout === earlier?.graph.layout) return relabelled;
  const sketch = relabelled ?? sketchOf(graph);
  const routes = sketch.links.length > MOST_TO_REROUTE ? earlier?.scene.routes : undefined;
  return sceneOf(sketch, positionsOf(graph, sketch), graph.notes, routes);
}

/** Serialises everything about a node that affects the layout, except the width of its card. */
function shapeOf(node: NodeDocument, { tools }: GraphDocument): string {
  return JSON.stringify([node.id, node.kind, node.kind === 'end' && node.outcome, portsOf(node, tools)]);
}

/** Returns the earlier scene with new text on its cards, or undefined if the edit affects the layout. */
function relabel(graph: GraphDocument, { graph: before, scene }: Drawing): Scene | undefined {
  if (graph.edges !== before.edges || graph.nodes.length !== before.nodes.length) return undefined;
  const [nodes, cards] = [new Map(scene.nodes), new Map(scene.cards)];
  for (const [index, node] of graph.nodes.entries()) {
    const old = before.nodes[index];
    // An unchanged node may still need a new card: a card describes its tool, and the start's lists the graph's inputs.
    if (node === old && graph.tools === before.tools && !isStart(node)) continue;
    if (!old || scene.nodes.get(old.id) !== old || shapeOf(node, graph) !== shapeOf(old, before)) return undefined;
    const card = cardOf(node, graph, scene.outgoing.get(node.id) ?? []);
    if (card.width !== cards.get(node.id)?.width) return undefined;
    nodes.set(node.id, node);
    cards.set(node.id, card);
  }
  return { ...scene, nodes, cards, notes: graph.notes ?? [] };
}
