import { type GraphDocument, type NodeDocument, numberLocaleOf, portsOf } from '@interlock/shared';
import { type Card, cardOf } from '../../common/drawing/cards.ts';
import { layOut, withNotes } from '../../common/drawing/place.ts';
import type { Scene } from '../../common/drawing/scene.ts';
import { settingOf, sketchOf } from '../../common/drawing/sketch.ts';
import { isStart } from '../../document/nodes.ts';
import { calledSubgraph } from '../../document/subgraphs.ts';

export interface Drawing {
  graph: GraphDocument;
  root: GraphDocument;
  scene: Scene;
}

/** Up to this many edges are all routed again after a move, so that the order of edits does not show. */
const MOST_TO_REROUTE = 60;

/** Builds the scene of a graph, reusing as much as possible of the drawing from before the last edit. */
export function redraw(graph: GraphDocument, root = graph, earlier?: Drawing): Scene {
  const relabelled = earlier && relabel(graph, root, earlier);
  if (relabelled && graph.layout === earlier?.graph.layout) return withNotes(relabelled, graph.notes);
  const sketch = relabelled ?? sketchOf(graph, root);
  const routes = sketch.links.length > MOST_TO_REROUTE ? earlier?.scene.routes : undefined;
  return layOut(graph, sketch, routes);
}

/** Serialises everything about a node that affects the layout, except the measurements of its card. */
function shapeOf(node: NodeDocument, { tools }: GraphDocument): string {
  return JSON.stringify([node.id, node.kind, node.kind === 'end' && node.outcome, portsOf(node, tools)]);
}

const measurementsOf = (card?: Card): string =>
  `${card?.width} ${card?.height} ${card?.foot} ${card?.ports.map(({ x }) => x)}`;

/** Whether a card may say something about other nodes, or about the graph as a whole. */
function tellsOfOthers(node: NodeDocument, card?: Card): boolean {
  const testsSteps = node.kind === 'router' && node.cases?.some(({ when }) => /passed|visited|since/.test(when));
  return testsSteps || isStart(node) || (card?.chips.length ?? 0) > 0;
}

/** Returns the earlier scene with new text on its cards, or undefined if the edit affects the layout. */
function relabel(graph: GraphDocument, root: GraphDocument, earlier: Drawing): Scene | undefined {
  const { graph: before, scene } = earlier;
  const keepsDefinitions =
    graph.tools === before.tools &&
    graph.quotas === before.quotas &&
    graph.state === before.state &&
    graph.subgraphs === before.subgraphs &&
    numberLocaleOf(root) === numberLocaleOf(earlier.root);
  if (graph.edges !== before.edges || graph.nodes.length !== before.nodes.length) return undefined;
  const setting = settingOf(root);
  const [nodes, cards] = [new Map(scene.nodes), new Map(scene.cards)];
  for (const [index, node] of graph.nodes.entries()) {
    const old = before.nodes[index];
    // A subgraph may run one that is defined outside it, and an edit of that one leaves `graph` as it was.
    const looksOutside = graph !== root && calledSubgraph(node) !== undefined;
    if (node === old && keepsDefinitions && !looksOutside && !tellsOfOthers(node, cards.get(node.id))) continue;
    if (!old || scene.nodes.get(old.id) !== old || shapeOf(node, graph) !== shapeOf(old, before)) return undefined;
    const card = cardOf(node, graph, setting, scene.outgoing.get(node.id) ?? []);
    if (measurementsOf(card) !== measurementsOf(cards.get(node.id))) return undefined;
    nodes.set(node.id, node);
    cards.set(node.id, card);
  }
  return { ...scene, nodes, cards };
}
