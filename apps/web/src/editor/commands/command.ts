import type { LucideIcon } from 'lucide-react';
import { mayNow } from '../../common/account/account.ts';
import type { Session } from '../session/session.ts';

export interface Command {
  title: string;
  icon: LucideIcon;
  /** The first is the one shown. */
  keys?: string[];
  /** Whether there is anything for it to act on now. */
  applies?: (session: Session) => boolean;
  /** It changes the graph, or makes one. */
  edits?: true;
  run: (session: Session) => void;
}

export const isAvailable = (session: Session, { edits, applies }: Command): boolean =>
  (!edits || mayNow('edit')) && applies?.(session) !== false;
