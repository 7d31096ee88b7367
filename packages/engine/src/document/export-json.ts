import { type GraphDocument, isJsonObject } from '@interlock/shared';

/** Keys come in this order, then the others by code point. Changing it changes every user's exported bytes. */
const KEY_ORDER =
  `interlock id kind name label from port to type title description state inputs effect connection operation
  tool graph instructions question text outcome reply at when require input output example args bind save assign cases
  intents reads shows writes edits choices authorizes items as branches max tools nodes edges rules scenarios subgraphs
  limits layout notes replies expect value properties required x y`.split(/\s+/);
const RANKS = new Map(KEY_ORDER.map((key, rank) => [key, rank]));

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return (RANKS.get(a) ?? RANKS.size) - (RANKS.get(b) ?? RANKS.size) || (a < b ? -1 : 1);
}

/** Writes a document as canonical JSON. Nothing is dropped, and the bytes do not depend on the order of its keys. */
export function exportJson(document: GraphDocument): string {
  const ordered = (_key: string, value: unknown): unknown =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
  return `${JSON.stringify(document, ordered, 2)}\n`;
}
