import { type EventOf, NO_MODEL, type RunEvent } from '@interlock/shared';

export interface NodeRun {
  state: 'running' | 'waiting' | 'done' | 'skipped' | 'unknown' | 'failed' | 'blocked' | 'not-taken';
  visits: number;
  /** Each port that the node was left by, the latest last. */
  ports: string[];
}

/** What the canvas shows of a run. Nodes go by their path: `inner` in the subgraph node `outer` is `outer/inner`. */
export interface Picture {
  nodes: Map<string, NodeRun>;
  /** Node → the scopes that stand in it. The items of a foreach can stand in one node at once. */
  occupied: Map<string, Set<string>>;
  /** Scope → the node that it stands in. */
  places: Map<string, string>;
  /** Node → each port that it was left by along an edge → the id of the node there. */
  exits: Map<string, ReadonlyMap<string, string>>;
  /** The scopes whose latest event is the end of a call, with its port. */
  answered: Map<string, string>;
  /** The node of the latest event. */
  active?: string;
  ended: boolean;
}

const TROUBLE_PORTS = new Set(['error', 'failed', 'partial']);

/** `unknown` is not shown as a failure: the call may have taken effect, and a cross would invite a second try. */
function stateOf(portOrOutcome: string): NodeRun['state'] {
  if (portOrOutcome === 'unknown') return 'unknown';
  return TROUBLE_PORTS.has(portOrOutcome) ? 'failed' : 'done';
}

/** A step that had no model to ask, in a graph that has a way round it. Nothing went wrong there. */
export const isSkipped = ({ port, to, message }: EventOf<'node.left'>): boolean =>
  port === 'failed' && to !== undefined && message?.startsWith(NO_MODEL) === true;

export const blankPicture = (): Picture => ({
  nodes: new Map(),
  occupied: new Map(),
  places: new Map(),
  exits: new Map(),
  answered: new Map(),
  ended: false,
});

/** One that can be painted on without changing the other. */
export const copyOf = (picture: Picture): Picture => ({
  ...picture,
  nodes: new Map(picture.nodes),
  occupied: new Map([...picture.occupied].map(([node, scopes]) => [node, new Set(scopes)])),
  places: new Map(picture.places),
  exits: new Map(picture.exits),
  answered: new Map(picture.answered),
});

/**
 * The reducer for real and simulated runs alike. It depends on nothing but its arguments. Like the engine's `step` it
 * updates what it is given, so an event costs the same in any graph; a `NodeRun` is replaced, never changed, so only
 * that node's card draws again.
 */
export function paint(picture: Picture, event: RunEvent): Picture {
  if (event.type === 'call.ended') picture.answered.set(event.scope ?? '', event.port);
  else if ('node' in event) picture.answered.delete(event.scope ?? '');
  switch (event.type) {
    case 'node.entered':
      // A fork is left only by its branches: the scope that entered it goes on at the join.
      vacate(picture, event.scope, 'done');
      picture.places.set(event.scope ?? '', event.node);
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
      vacate(picture, event.scope, isSkipped(event) ? 'skipped' : stateOf(event.port));
      update(picture, event.node, ({ ports }) => ({
        ports: [...ports.filter((port) => port !== event.port), event.port],
      }));
      if (event.to !== undefined) {
        const exits = new Map(picture.exits.get(event.node));
        picture.exits.set(event.node, exits.set(event.port, event.to.slice(event.to.lastIndexOf('/') + 1)));
      }
      break;
    case 'scope.started':
      if (event.kind !== 'subgraph') vacate(picture, event.parent, 'done');
      return picture;
    case 'scope.ended':
      if (event.outcome !== 'arrived') picture.active = event.node;
      // A branch that timed out still stands in a node, and so does a subgraph in its end node.
      vacate(picture, event.scope, event.outcome === 'lost' ? 'failed' : stateOf(event.outcome));
      return picture;
    case 'run.ended':
      finish(picture, event);
      return picture;
    case 'run.started':
      return picture;
  }
  picture.active = event.node ?? picture.active;
  return picture;
}

function update(picture: Picture, node: string, change: (before: NodeRun) => Partial<NodeRun>): void {
  const before = picture.nodes.get(node) ?? { state: 'running', visits: 0, ports: [] };
  picture.nodes.set(node, { ...before, ...change(before) });
}

/** Takes a scope out of the node that it stands in, if any. The last to go leaves the node in `state`. */
function vacate(picture: Picture, scope: string | undefined, state: NodeRun['state']): void {
  const node = picture.places.get(scope ?? '');
  if (node === undefined) return;
  picture.places.delete(scope ?? '');
  const scopes = picture.occupied.get(node);
  scopes?.delete(scope ?? '');
  if (scopes?.size) return;
  picture.occupied.delete(node);
  update(picture, node, () => ({ state }));
}

/** The subgraph nodes and specialists that a node lies in. */
const nodesAround = (node: string): string[] => [...node.matchAll(/\//g)].map(({ index }) => node.slice(0, index));

function finish(picture: Picture, { status, cause, end, problem }: EventOf<'run.ended'>): void {
  const stopped = end === undefined ? 'failed' : stateOf(status);
  // A subgraph that is stopped during a call would have left by `unknown`.
  const aroundCalls = new Set(
    [...picture.places].flatMap(([scope, node]) =>
      status === 'unknown' && ['ok', 'unknown'].includes(picture.answered.get(scope) ?? '') ? nodesAround(node) : [],
    ),
  );
  for (const [scope, node] of picture.places) {
    const port = picture.answered.get(scope);
    // A write that was awaited while the run stopped has done its work. Painted as failed, it would hide a payment.
    const wasAwaited = port === 'ok' && !(cause === 'failed' && problem?.node === node);
    if (port === 'unknown' || aroundCalls.has(node)) vacate(picture, scope, 'unknown');
    else vacate(picture, scope, status === 'unknown' && wasAwaited ? 'done' : stopped);
  }
  if ((cause ?? status) === 'blocked' && problem) {
    const ids = problem.node.split('/');
    for (const depth of ids.keys()) update(picture, ids.slice(0, depth + 1).join('/'), () => ({ state: 'blocked' }));
    picture.active = problem.node;
  }
  picture.ended = true;
}
