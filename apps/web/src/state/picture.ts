import type { EventOf, RunEvent } from '@interlock/shared';

export interface NodeRun {
  state: 'running' | 'waiting' | 'done' | 'failed' | 'blocked' | 'not-taken';
  visits: number;
  /** Each port that the node was left by, the latest last. */
  ports: string[];
}

/** What the canvas shows of a run. Nodes go by their path: `inner` in the subgraph node `outer` is `outer/inner`. */
export interface Picture {
  nodes: Map<string, NodeRun>;
  /** Node → the scopes that stand in it. The items of a foreach can stand in one node at once. */
  occupied: Map<string, Set<string>>;
  /** Node → each port that it was left by along an edge → the id of the node there. */
  exits: Map<string, Map<string, string>>;
  /** The node of the latest event. */
  active?: string;
  ended: boolean;
}

const TROUBLE_PORTS = new Set(['error', 'failed', 'unknown', 'partial']);

export const blankPicture = (): Picture => ({ nodes: new Map(), occupied: new Map(), exits: new Map(), ended: false });

/**
 * The reducer for real and simulated runs alike. It depends on nothing but its arguments. Like the engine's `step` it
 * updates what it is given, so an event costs the same in any graph; a `NodeRun` is replaced, never changed, so only
 * that node's card draws again.
 */
export function paint(picture: Picture, event: RunEvent): Picture {
  switch (event.type) {
    case 'node.entered':
      picture.occupied.set(event.node, (picture.occupied.get(event.node) ?? new Set<string>()).add(event.scope ?? ''));
      update(picture, event.node, ({ visits }) => ({ state: 'running', visits: visits + 1 }));
      break;
    case 'interrupt.opened':
      update(picture, event.node, () => ({ state: 'waiting' }));
      break;
    case 'interrupt.closed':
      if (picture.occupied.get(event.node)?.size === 1) update(picture, event.node, () => ({ state: 'running' }));
      break;
    case 'node.left':
      vacate(picture, event.node, event.scope, TROUBLE_PORTS.has(event.port) ? 'failed' : 'done');
      update(picture, event.node, ({ ports }) => ({
        ports: [...ports.filter((port) => port !== event.port), event.port],
      }));
      if (event.to !== undefined) {
        const exits = picture.exits.get(event.node) ?? new Map<string, string>();
        picture.exits.set(event.node, exits.set(event.port, event.to.slice(event.to.lastIndexOf('/') + 1)));
      }
      break;
    case 'scope.ended': {
      // A branch that timed out still stands in a node, and so does a subgraph in its end node.
      if (!picture.occupied.get(event.node)?.has(event.scope ?? '')) return picture;
      const cutOff = event.outcome === 'lost' || TROUBLE_PORTS.has(event.outcome);
      vacate(picture, event.node, event.scope, event.outcome === 'blocked' ? 'blocked' : cutOff ? 'failed' : 'done');
      break;
    }
    case 'run.ended':
      finish(picture, event);
      return picture;
    case 'run.started':
    case 'scope.started':
      return picture;
  }
  picture.active = event.node ?? picture.active;
  return picture;
}

function update(picture: Picture, node: string, change: (before: NodeRun) => Partial<NodeRun>): void {
  const before = picture.nodes.get(node) ?? { state: 'running', visits: 0, ports: [] };
  picture.nodes.set(node, { ...before, ...change(before) });
}

function vacate(picture: Picture, node: string, scope: string | undefined, state: NodeRun['state']): void {
  const scopes = picture.occupied.get(node);
  scopes?.delete(scope ?? '');
  if (scopes?.size) return;
  picture.occupied.delete(node);
  update(picture, node, () => ({ state }));
}

function finish(picture: Picture, { status }: EventOf<'run.ended'>): void {
  const stopped =
    status === 'blocked' ? 'blocked' : status === 'cancelled' || TROUBLE_PORTS.has(status) ? 'failed' : 'done';
  for (const node of picture.occupied.keys()) update(picture, node, () => ({ state: stopped }));
  picture.occupied.clear();
  picture.ended = true;
}
