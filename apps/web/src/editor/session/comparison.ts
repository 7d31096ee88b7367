import type { Change, DiffReport, GraphDocument } from '@interlock/shared';
import { useEffect } from 'react';
import { create } from 'zustand';
import { getRevision } from '../../api/graphs.ts';
import { diffDocuments } from '../../api/proofs.ts';
import { useAnalysis } from './analysis.ts';
import { useDocument } from './document.ts';
import { useView } from './view.ts';

interface Comparison {
  /** The earlier revision that the graph on the canvas is compared with. */
  revision?: number;
  /** Set once it is known, for the graph as it is now. */
  found?: { old: GraphDocument; report: DiffReport };
  failure?: string;
}

const PAUSE_MS = 300;

export const useComparison = create<Comparison>(() => ({}));

export function compareWith(revision: number | undefined): void {
  useComparison.setState({ revision }, true);
}

/** Mount it once. It compares again after each edit, and forgets what it found before the edit. */
export function useKeepComparing(): void {
  const { plan } = useAnalysis();
  const revision = useComparison((comparison) => comparison.revision);
  useEffect(() => () => compareWith(undefined), []);
  useEffect(() => {
    if (revision === undefined || !plan) return;
    const overtaken = new AbortController();
    const timer = setTimeout(async () => {
      const { id, document } = useDocument.getState();
      try {
        const { document: old } = await getRevision(id, revision);
        const report = await diffDocuments(old, document, overtaken.signal);
        if (!overtaken.signal.aborted) useComparison.setState({ found: { old, report } });
      } catch (error) {
        if (!overtaken.signal.aborted) useComparison.setState({ failure: (error as Error).message });
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      overtaken.abort();
      useComparison.setState({ found: undefined, failure: undefined });
    };
  }, [revision, plan]);
}

export const isIn = (path: string[], { subgraph = [] }: Change): boolean => subgraph.join('/') === path.join('/');

/** What has become of a node or an edge of the graph shown. */
export function useChange(part: 'node' | 'edge', name: string): Change['type'] | undefined {
  const path = useView((view) => view.path);
  return useComparison(
    ({ found }) =>
      found?.report.changes.find((change) => change.part === part && change.name === name && isIn(path, change))?.type,
  );
}
