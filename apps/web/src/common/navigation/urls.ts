import { graphUrl } from './route.ts';

/** The editor, with that run on its canvas. */
export const runUrl = (graphId: string, runId: string): string =>
  `${graphUrl(graphId)}?run=${encodeURIComponent(runId)}`;

export const reportUrl = (graphId: string, version: number): string =>
  `/report/${encodeURIComponent(graphId)}/${version}`;
