import { graphUrl } from './route.ts';

/** Builds the URL that opens the editor with a run shown on its canvas. */
export const runUrl = (graphId: string, runId: string): string =>
  `${graphUrl(graphId)}?run=${encodeURIComponent(runId)}`;

export const reportUrl = (graphId: string, version: number): string =>
  `/report/${encodeURIComponent(graphId)}/${version}`;
