import { ANY_PORT, type RunEvent } from '@interlock/shared';
import type { Plan } from '../plan/plan.ts';

export interface Coverage {
  covered: number;
  total: number;
  /** The edges taken, each as `from.port`. The port is that of the edge, and so may be `*`. */
  taken: Set<string>;
}

/** Finds which of the document's own edges some runs took. A subgraph's edges are left to its own scenarios. */
export function edgeCoverage({ graph }: Plan, runs: readonly (readonly RunEvent[])[]): Coverage {
  const edges = new Set(graph.edges.map(({ from, port }) => `${from}.${port}`));
  const taken = new Set<string>();
  for (const event of runs.flat()) {
    if (event.type !== 'node.left' || event.to === undefined) continue;
    const edge = [event.port, ANY_PORT]
      .map((port) => `${event.node}.${port}`)
      .find((candidate) => edges.has(candidate));
    if (edge) taken.add(edge);
  }
  return { covered: taken.size, total: edges.size, taken };
}
