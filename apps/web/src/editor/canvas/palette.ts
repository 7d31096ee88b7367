import { type GraphDocument, KINDS, type Kind } from '@interlock/shared';
import { isStart } from '../../document/nodes.ts';

/** The MIME type of an item dragged from the palette. Its data is a kind, or `note`. */
export const PALETTE_ITEM = 'application/x-interlock-item';

/** The most used kinds come first in the palette. A kind that is not listed here comes last. */
const FIRST: Kind[] = [
  'start',
  'tool',
  'router',
  'interrupt',
  'end',
  'specialist',
  'classifier',
  'fanout',
  'join',
  'foreach',
  'loop',
];

/** Lists the kinds that can be added. A start is offered only while the graph has none. */
export function addableKinds({ nodes }: GraphDocument): Kind[] {
  const hasStart = nodes.some(isStart);
  return [...new Set([...FIRST, ...KINDS])].filter((kind) => !isStart({ kind }) || !hasStart);
}
