import type { GraphDocument } from '../document/graph.ts';

/** How the message begins with which a step fails on a server that lacks its model. */
export const NO_MODEL = 'No model is configured';

/** As in `formatNumber(amount, 'en-IN')`, within JSON. */
const FORMATTED = /formatNumber\([^{}]*?,\s*\\?['"]([a-z]{2,3}(?:-[A-Z]{2})?)\\?['"]/;

/** The first locale in which a graph's own texts write a number. What is said about the graph groups digits as they do. */
export function numberLocaleOf({ nodes, subgraphs }: Pick<GraphDocument, 'nodes' | 'subgraphs'>): string | undefined {
  return FORMATTED.exec(JSON.stringify([nodes, subgraphs]))?.[1];
}
