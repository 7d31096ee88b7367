import type { GraphDocument } from '../document/graph.ts';

/** The start of the message with which a step fails when the server lacks its model. */
export const NO_MODEL = 'No model is configured';

/** Finds the locale of a call such as `formatNumber(amount, 'en-IN')` in a document's JSON text. */
const FORMATTED = /formatNumber\([^{}]*?,\s*\\?['"]([a-z]{2,3}(?:-[A-Z]{2})?)\\?['"]/;

/** Finds the first locale in which a graph formats a number, so that text about it can group digits alike. */
export function numberLocaleOf({ nodes, subgraphs }: Pick<GraphDocument, 'nodes' | 'subgraphs'>): string | undefined {
  return FORMATTED.exec(JSON.stringify([nodes, subgraphs]))?.[1];
}
