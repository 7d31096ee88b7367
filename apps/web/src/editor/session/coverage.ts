import { create } from 'zustand';

/** What the scenarios reach. */
export interface Coverage {
  entered: Set<string>;
  /** Each is `from.port`, with the edge's own port. */
  taken: Set<string>;
}

type Covered = 'covered' | 'uncovered' | undefined;

/** Set while coverage is painted on the canvas. */
export const useCoverage = create<{ painted?: Coverage }>(() => ({}));

/** Coverage is of the root's own edges, so nothing is painted inside a subgraph. */
const covered = (reached: Set<string> | undefined, name: string): Covered =>
  reached && !name.includes('/') ? (reached.has(name) ? 'covered' : 'uncovered') : undefined;

export function useNodeCoverage(nodePath: string): Covered {
  return useCoverage(({ painted }) => covered(painted?.entered, nodePath));
}

export function useEdgeCoverage(nodePath: string, port: string): Covered {
  return useCoverage(({ painted }) => covered(painted?.taken, `${nodePath}.${port}`));
}
