import { type GraphDocument, KINDS, type Kind } from '@interlock/shared';
import type { Exit } from '../../document/edges.ts';
import { isStart } from '../../document/nodes.ts';
import { preloadable } from '../../ui/on-demand.tsx';
import type { Session } from '../session/session.ts';
import type { Pattern } from './patterns.ts';

/** The MIME type of an item dragged from the palette. Its data is a kind, a pattern's name after `pattern `, or `note`. */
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
  'delay',
  'receive',
];

/** Lists the kinds that can be added. A start is offered only while the graph has none. */
export function addableKinds({ nodes }: GraphDocument): Kind[] {
  const hasStart = nodes.some(isStart);
  return [...new Set([...FIRST, ...KINDS])].filter((kind) => !isStart({ kind }) || !hasStart);
}

const loadPatterns = preloadable(() => import('./place-pattern.ts'));

export async function addPattern(session: Session, pattern: Pattern, exit?: Exit): Promise<void> {
  (await loadPatterns()).startPattern(session, pattern, exit);
}
