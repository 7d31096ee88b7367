import type { Change, DiffReport, GraphDocument } from '@interlock/shared';
import { getRevision } from '../../api/graphs.ts';
import { diffDocuments } from '../../api/proofs.ts';
import type { AnalysisStore } from './analysis.ts';
import type { DocumentStore } from './document.ts';
import type { Scheduler } from './scheduler.ts';
import { Store } from './store.ts';

interface ComparisonState {
  /** The earlier revision that the graph on the canvas is compared with. */
  revision?: number;
  /** The result for the graph as it is now. Each edit clears it. */
  found?: { old: GraphDocument; report: DiffReport };
  failure?: string;
}

const PAUSE_MS = 300;

/** Compares the graph with an earlier revision, again after each edit. */
export class ComparisonStore extends Store<ComparisonState> {
  constructor(
    private readonly graphId: string,
    private readonly document: DocumentStore,
    private readonly analysis: AnalysisStore,
    private readonly scheduler: Scheduler,
  ) {
    super({});
    analysis.watchPlan(() => this.state.revision !== undefined && this.compareWith(this.state.revision));
  }

  /** `undefined` ends the comparison. */
  compareWith = (revision: number | undefined): void => {
    this.scheduler.cancel();
    this.set({ revision, found: undefined, failure: undefined });
    if (revision !== undefined && this.analysis.state.plan) {
      this.scheduler.after(PAUSE_MS, (signal) => this.#compare(revision, signal));
    }
  };

  async #compare(revision: number, signal: AbortSignal): Promise<void> {
    const { root } = this.document;
    try {
      const { document: old } = await getRevision(this.graphId, revision);
      const report = await diffDocuments(old, root, signal);
      if (!signal.aborted) this.set({ found: { old, report } });
    } catch (error) {
      if (!signal.aborted) this.set({ failure: (error as Error).message });
    }
  }
}

/** Whether a difference or a diagnostic is in the subgraph at `path`. */
export const isIn = (path: string[], { subgraph = [] }: Pick<Change, 'subgraph'>): boolean =>
  subgraph.join('/') === path.join('/');
