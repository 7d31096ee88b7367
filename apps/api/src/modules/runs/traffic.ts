import { setImmediate } from 'node:timers/promises';
import type { RunQuery, Runtime } from '@interlock/runtime';
import type { RunEvent, Traffic } from '@interlock/shared';

/** Sums up the newest runs that match `query`. If `signal` is aborted, the runs that remain are not counted. */
export async function trafficOf(runtime: Runtime, query: RunQuery, signal: AbortSignal): Promise<Traffic> {
  const { items, next } = await runtime.list(query);
  const counter = new TrafficCounter();
  for (const { id } of items) {
    // Yields to the event loop, which real runs share.
    await setImmediate();
    if (signal.aborted) break;
    const events: RunEvent[] = [];
    for await (const event of runtime.events(id, { follow: false })) events.push(event);
    counter.add(events, Date.now());
  }
  const revisions = [...new Set(items.map(({ revision }) => revision))].sort((a, b) => b - a);
  return { runs: items.length, revisions, ...counter.totals(), more: next !== undefined };
}

type Total = Traffic['nodes'][number];

/** The time that a run, branch, item or subgraph is spending at its current node. */
interface NodeTimer {
  total: Total;
  /** The time up to which this node has been counted. */
  since: number;
  /** The number of questions that are open at this node or inside it. */
  questions: number;
}

function addTime(timer: NodeTimer | undefined, until: number): void {
  if (!timer) return;
  timer.total[timer.questions > 0 ? 'waitMs' : 'workMs'] += Math.max(0, until - timer.since);
  timer.since = until;
}

/**
 * Counts how runs left each node, and the time they spent there. A subgraph's time also counts for its calling node.
 */
export class TrafficCounter {
  readonly #exits = new Map<string, Traffic['exits'][number]>();
  readonly #nodes = new Map<string, Total>();

  /** Adds one run's events. A node that the run has not left is counted until `now`. */
  add(events: RunEvent[], now: number): void {
    const timers = new Map<string, NodeTimer>();
    const parents = new Map<string, string>();
    const asked = new Map<string, NodeTimer[]>();
    const leave = (scope: string, at: number): void => {
      addTime(timers.get(scope), at);
      timers.delete(scope);
    };
    const around = (scope: string | undefined): NodeTimer[] =>
      scope === undefined ? [] : [timers.get(scope) ?? [], around(parents.get(scope))].flat();
    const count = (waiting: NodeTimer[], at: number, change: number): void => {
      for (const timer of waiting) {
        addTime(timer, at);
        timer.questions += change;
      }
    };

    for (const event of events) {
      if (!('node' in event)) continue;
      const { at, node, scope = '' } = event;
      if (event.type === 'node.entered') {
        leave(scope, at);
        timers.set(scope, { total: this.#enter(node), since: at, questions: 0 });
      } else if (event.type === 'node.left') {
        leave(scope, at);
        this.#exit(node, event.port, event.to);
      } else if (event.type === 'scope.started') {
        parents.set(scope, event.parent ?? '');
        // The time of a fan-out is that of the nodes in its branches.
        if (event.kind !== 'subgraph') leave(event.parent ?? '', at);
      } else if (event.type === 'scope.ended') {
        leave(scope, at);
      } else if (event.type === 'interrupt.opened') {
        const waiting = around(scope);
        asked.set(event.interrupt.id, waiting);
        count(waiting, at, 1);
      } else if (event.type === 'interrupt.closed') {
        count(asked.get(event.id) ?? [], at, -1);
      }
    }
    const end = events.findLast(({ type }) => type === 'run.ended')?.at ?? now;
    for (const timer of timers.values()) addTime(timer, end);
  }

  totals(): Pick<Traffic, 'exits' | 'nodes'> {
    return { exits: [...this.#exits.values()], nodes: [...this.#nodes.values()] };
  }

  #enter(node: string): Total {
    const total = this.#nodes.get(node) ?? { node, visits: 0, workMs: 0, waitMs: 0 };
    this.#nodes.set(node, total);
    total.visits++;
    return total;
  }

  #exit(node: string, port: string, to?: string): void {
    const key = `${node}.${port} ${to ?? ''}`;
    const exit = this.#exits.get(key) ?? { node, port, to, count: 0 };
    this.#exits.set(key, exit);
    exit.count++;
  }
}
