import { ANY_PORT, type EventOf, type GraphDocument, locate, NO_MODEL, type RunEvent } from '@interlock/shared';

export interface NodeRun {
  state: 'running' | 'waiting' | 'done' | 'skipped' | 'unknown' | 'failed' | 'blocked' | 'not-taken';
  visits: number;
  /** Each port that the node was left by, the latest last. */
  ports: string[];
  /** What has become of the node's writes, if any was to be taken back. */
  undo?: 'undoing' | 'undone' | 'not-undone';
}

const DENIALS = ['refused', 'rejected', 'expired'] as const;

export type RunMark = NodeRun['state'] | NonNullable<NodeRun['undo']> | (typeof DENIALS)[number];

/** A tick on a refused payment would read as paid. One visit that went another way keeps the tick, so none is hidden. */
export function markOf({ state, ports }: NodeRun): RunMark {
  return (state === 'done' && ports.length === 1 && DENIALS.find((port) => port === ports[0])) || state;
}

/** What the canvas shows of a run. Nodes are keyed by path: `inner` in the subgraph node `outer` is `outer/inner`. */
export interface RunOverlay {
  nodes: Map<string, NodeRun>;
  /** Maps a node to the scopes that are at it. Several items of a foreach can be at one node at once. */
  occupied: Map<string, Set<string>>;
  /** Maps each scope to the node that it is at. */
  places: Map<string, string>;
  /** Maps a node to the ports by which it was left along an edge, and each of those to the id of the edge's target. */
  exits: Map<string, ReadonlyMap<string, string>>;
  /** Maps each scope whose latest event is the end of a call to the port of that call. */
  answered: Map<string, string>;
  /** The nodes whose edges an undo has run back along, on its way to a write. */
  rewound: Set<string>;
  /** The nodes with a write that could not be undone. */
  stuck: Set<string>;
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

/**
 * Whether a node was skipped because no model is configured and the graph has an edge for that. This is not a failure.
 */
export const isSkipped = ({ port, to, message }: EventOf<'node.left'>): boolean =>
  port === 'failed' && to !== undefined && message?.startsWith(NO_MODEL) === true;

export const blankOverlay = (): RunOverlay => ({
  nodes: new Map(),
  occupied: new Map(),
  places: new Map(),
  exits: new Map(),
  answered: new Map(),
  rewound: new Set(),
  stuck: new Set(),
  ended: false,
});

/** Copies an overlay, so that painting on the copy leaves the original unchanged. */
export const copyOf = (overlay: RunOverlay): RunOverlay => ({
  ...overlay,
  nodes: new Map(overlay.nodes),
  occupied: new Map([...overlay.occupied].map(([node, scopes]) => [node, new Set(scopes)])),
  places: new Map(overlay.places),
  exits: new Map(overlay.exits),
  answered: new Map(overlay.answered),
  rewound: new Set(overlay.rewound),
  stuck: new Set(overlay.stuck),
});

/**
 * Applies one event of a real or simulated run to the overlay. The overlay is updated in place, so an event costs the
 * same in a graph of any size. A node's `NodeRun` is replaced and never changed, so that only its card renders again.
 */
export function paint(overlay: RunOverlay, event: RunEvent): RunOverlay {
  if (paintUndo(overlay, event)) return overlay;
  if (event.type === 'call.ended') overlay.answered.set(event.scope ?? '', event.port);
  else if ('node' in event) overlay.answered.delete(event.scope ?? '');
  switch (event.type) {
    case 'node.entered':
      // A fork has no exit event of its own, so it is vacated when its scope enters the join.
      vacate(overlay, event.scope, 'done');
      overlay.places.set(event.scope ?? '', event.node);
      overlay.occupied.set(event.node, (overlay.occupied.get(event.node) ?? new Set<string>()).add(event.scope ?? ''));
      overlay.rewound.delete(event.node);
      update(overlay, event.node, ({ visits, undo }) => ({
        state: 'running',
        visits: visits + 1,
        ...(undo === 'undone' && { undo: undefined }),
      }));
      break;
    case 'interrupt.opened':
    case 'delay.started':
    case 'receive.opened':
      update(overlay, event.node, () => ({ state: 'waiting' }));
      break;
    case 'interrupt.closed':
      if (overlay.occupied.get(event.node)?.size === 1) update(overlay, event.node, () => ({ state: 'running' }));
      break;
    case 'node.left':
      vacate(overlay, event.scope, isSkipped(event) ? 'skipped' : stateOf(event.port));
      update(overlay, event.node, ({ ports }) => ({
        ports: [...ports.filter((port) => port !== event.port), event.port],
      }));
      if (event.to !== undefined) {
        const exits = new Map(overlay.exits.get(event.node));
        overlay.exits.set(event.node, exits.set(event.port, event.to.slice(event.to.lastIndexOf('/') + 1)));
      }
      break;
    case 'scope.started':
      if (event.kind !== 'subgraph') vacate(overlay, event.parent, 'done');
      return overlay;
    case 'scope.ended':
      if (event.outcome !== 'arrived') overlay.active = event.node;
      // A branch that timed out is still at a node, and a finished subgraph is still at its end node.
      vacate(overlay, event.scope, event.outcome === 'lost' ? 'failed' : stateOf(event.outcome));
      return overlay;
    case 'run.ended':
      finish(overlay, event);
      return overlay;
    case 'run.started':
    case 'run.moved':
      return overlay;
  }
  overlay.active = event.node ?? overlay.active;
  return overlay;
}

/** Paints an event that belongs to an undo, and says whether it did. Its node is the write's, which the run has left. */
function paintUndo(overlay: RunOverlay, event: RunEvent): boolean {
  const starts = event.type === 'call.started' && event.undoes !== undefined;
  if (event.type === 'call.retried' || event.type === 'call.ended')
    return overlay.nodes.get(event.node)?.undo === 'undoing';
  if (!starts && event.type !== 'call.undone' && event.type !== 'undo.failed') return false;
  const now = starts ? 'undoing' : event.type === 'call.undone' ? 'undone' : 'not-undone';
  for (const node of [...nodesAround(event.node), event.node]) {
    if (now !== 'undone') rewind(overlay, node);
    if (now === 'not-undone') overlay.stuck.add(node);
    // A write that stays is never hidden by another of the same node that was undone.
    update(overlay, node, () => ({ undo: now === 'undone' && overlay.stuck.has(node) ? 'not-undone' : now }));
  }
  if (now !== 'undone') overlay.active = event.node;
  return true;
}

/** Marks the way that the run took from a node on. */
function rewind({ exits, rewound }: RunOverlay, write: string): void {
  const prefix = write.slice(0, write.lastIndexOf('/') + 1);
  const queue = [write];
  for (const node of queue) {
    const targets = exits.get(node);
    if (!targets || rewound.has(node)) continue;
    rewound.add(node);
    queue.push(...[...targets.values()].map((id) => prefix + id));
  }
}

function update(overlay: RunOverlay, node: string, change: (before: NodeRun) => Partial<NodeRun>): void {
  const before = overlay.nodes.get(node) ?? { state: 'running', visits: 0, ports: [] };
  overlay.nodes.set(node, { ...before, ...change(before) });
}

/** Removes a scope from the node that it is at, if any. When the last scope leaves, the node takes `state`. */
function vacate(overlay: RunOverlay, scope: string | undefined, state: NodeRun['state']): void {
  const node = overlay.places.get(scope ?? '');
  if (node === undefined) return;
  overlay.places.delete(scope ?? '');
  const scopes = overlay.occupied.get(node);
  scopes?.delete(scope ?? '');
  if (scopes?.size) return;
  overlay.occupied.delete(node);
  update(overlay, node, () => ({ state }));
}

/** Lists the paths of the subgraph nodes and specialists that contain a node. */
const nodesAround = (node: string): string[] => [...node.matchAll(/\//g)].map(({ index }) => node.slice(0, index));

function finish(overlay: RunOverlay, { status, cause, end, problem }: EventOf<'run.ended'>): void {
  const stopped = end === undefined ? 'failed' : stateOf(status);
  // A subgraph that is stopped during a call would have left by `unknown`.
  const aroundCalls = new Set(
    [...overlay.places].flatMap(([scope, node]) =>
      status === 'unknown' && ['ok', 'unknown'].includes(overlay.answered.get(scope) ?? '') ? nodesAround(node) : [],
    ),
  );
  for (const [scope, node] of overlay.places) {
    const port = overlay.answered.get(scope);
    // A write that finished while the run was stopping has taken effect. Showing it as failed would hide a payment.
    const wasAwaited = port === 'ok' && !(cause === 'failed' && problem?.node === node);
    if (port === 'unknown' || aroundCalls.has(node)) vacate(overlay, scope, 'unknown');
    else vacate(overlay, scope, status === 'unknown' && wasAwaited ? 'done' : stopped);
  }
  if ((cause ?? status) === 'blocked' && problem) {
    const ids = problem.node.split('/');
    for (const depth of ids.keys()) update(overlay, ids.slice(0, depth + 1).join('/'), () => ({ state: 'blocked' }));
    overlay.active = problem.node;
  }
  overlay.ended = true;
}

/**
 * Whether the run left the node at `nodePath` along this edge. `port` is the edge's own, so it may be `*`. The target is
 * checked too, because a run of an older revision may have gone elsewhere.
 */
export function tookEdge(
  { exits }: RunOverlay,
  root: GraphDocument,
  nodePath: string,
  port: string,
  to: string,
): boolean {
  const taken = exits.get(nodePath);
  if (port !== ANY_PORT) return taken?.get(port) === to;
  return [...(taken ?? [])].some(([left, target]) => target === to && !hasOwnEdge(root, nodePath, left));
}

function hasOwnEdge(root: GraphDocument, nodePath: string, port: string): boolean {
  const found = locate(root, nodePath);
  return found?.graph.edges.some((edge) => edge.from === found.node.id && edge.port === port) ?? false;
}

/** The id of the card that stands for a node of a run: the node's own, or that of the subgraph which contains it. */
export function cardFor(nodePath: string, prefix: string): string {
  return nodePath.startsWith(prefix) ? (nodePath.slice(prefix.length).split('/')[0] ?? '') : '';
}
