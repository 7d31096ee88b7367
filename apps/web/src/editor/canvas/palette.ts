import { type GraphDocument, KINDS, type Kind } from '@interlock/shared';
import { isStart } from '../../document/nodes.ts';

/** The type of what is dragged from the palette: a kind, or `note`. */
export const PALETTE_ITEM = 'application/x-interlock-item';

/** The most used come first; a kind that is not listed comes last. */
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

/** Every kind, but a start only while the graph lacks one. */
export function addableKinds({ nodes }: GraphDocument): Kind[] {
  const hasStart = nodes.some(isStart);
  return [...new Set([...FIRST, ...KINDS])].filter((kind) => !isStart({ kind }) || !hasStart);
}
