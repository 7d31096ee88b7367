// Where a new node goes: after which port, and at which point of the canvas.
import { forkOf, type GraphDocument, kindOf, type Point } from '@interlock/shared';
import { arrange } from '../../common/drawing/arrange.ts';
import { portX } from '../../common/drawing/cards.ts';
import { boundsOf, CARD_HEIGHT, ROW_PITCH } from '../../common/drawing/geometry.ts';
import { belowPort, freeSpot } from '../../common/drawing/place.ts';
import { noteBox, type Scene } from '../../common/drawing/scene.ts';
import { sketchOf } from '../../common/drawing/sketch.ts';
import type { Link } from '../../common/drawing/structure.ts';
import { type Exit, edgeId } from '../../document/edges.ts';
import { firstOpenPort, isEnd, isStart, moveNodes } from '../../document/nodes.ts';
import type { Selection } from '../session/view.ts';

/** The edge by which the path goes on from a node. At a fork, a branch that has no step yet comes first. */
function onwardLink({ nodes, outgoing }: Scene, id: string): Link | undefined {
  const [node, links = []] = [nodes.get(id), outgoing.get(id)];
  const isEmptyBranch = ({ to }: Link): boolean => {
    const target = nodes.get(to);
    return target !== undefined && kindOf(target).flow === 'join';
  };
  const empty = node && forkOf(node) ? links.find(isEmptyBranch) : undefined;
  return empty ?? links.find(({ role }) => role === 'main') ?? links[0];
}

/** The last port of the main path: the one that leads to its end, or that leads nowhere yet. */
function lastExit(graph: GraphDocument, scene: Scene): Exit | undefined {
  let last: Link | undefined;
  for (let id = graph.nodes.find(isStart)?.id; id !== undefined; id = last.to) {
    const main = scene.outgoing.get(id)?.find(({ role }) => role === 'main');
    if (!main) {
      const port = firstOpenPort(graph, id);
      return port === undefined ? last : { from: id, port };
    }
    last = main;
  }
  return undefined;
}

/**
 * The port that a new node follows. It is that of the selected edge, or the selected node's first open port, or else
 * the port by which the path goes on from that node. With an end or nothing selected, the node goes before the end.
 */
export function exitFor(graph: GraphDocument, scene: Scene, { nodes, edges }: Selection): Exit | undefined {
  if (nodes.length + edges.length > 1) return undefined;
  if (edges.length === 1) return graph.edges.find((edge) => edgeId(edge) === edges[0]);
  const node = scene.nodes.get(nodes[0] ?? '');
  if (!node) return lastExit(graph, scene);
  if (isEnd(node)) {
    const incoming = scene.links.filter(({ to }) => to === node.id);
    return incoming.find(({ role }) => role === 'main') ?? incoming[0];
  }
  const port = firstOpenPort(graph, node.id);
  return port === undefined ? onwardLink(scene, node.id) : { from: node.id, port };
}

/** Gives new positions for the cards after `exit` that must move down to leave the rows from `top` to `bottom` free. */
function pushedDown({ links, outgoing, boxes }: Scene, exit: Exit, top: number, bottom: number): [string, Point][] {
  const to = links.find(({ id }) => id === edgeId(exit))?.to ?? '';
  const target = boxes.get(to);
  if (!target || target.y < top - CARD_HEIGHT || target.y >= bottom + ROW_PITCH) return [];
  const after = new Set([to]);
  for (const id of after) for (const link of outgoing.get(id) ?? []) if (link.role !== 'loop') after.add(link.to);
  return [...boxes]
    .filter(([id, { y }]) => after.has(id) && y >= target.y)
    .map(([id, { x, y }]) => [id, { x, y: y + bottom + ROW_PITCH - target.y }]);
}

/** Gives positions to the nodes of `graph` that `scene` lacks: as one block, at `at` or else below the port `exit`. */
export function placeAdded(
  graph: GraphDocument,
  scene: Scene,
  { at, exit }: { at?: Point; exit?: Exit },
): GraphDocument {
  const nodes = graph.nodes.filter(({ id }) => !scene.boxes.has(id));
  const sketch = sketchOf({ ...graph, nodes });
  const positions = [...arrange(sketch)];
  const { width, height } = boundsOf(positions.map(([id, point]) => ({ ...sketch.cards.get(id), ...point })));
  const source = exit && scene.boxes.get(exit.from);
  const wanted = at ?? (source ? belowPort(source, portX(scene.cards.get(exit.from), exit.port)) : { x: 0, y: 0 });
  const pushed = new Map(exit && !at ? pushedDown(scene, exit, wanted.y, wanted.y + height - CARD_HEIGHT) : []);
  const cards = [...scene.boxes].map(([id, box]) => ({ ...box, ...pushed.get(id) }));
  const spot = freeSpot(wanted, [...cards, ...scene.notes.map(noteBox)], width, height);
  const placed = positions.map(([id, { x, y }]): [string, Point] => [id, { x: spot.x + x, y: spot.y + y }]);
  return moveNodes(graph, [...pushed, ...placed]);
}
