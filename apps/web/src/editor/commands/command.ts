import type { LucideIcon } from 'lucide-react';
import { canNow } from '../../common/account/account.ts';
import type { Session } from '../session/session.ts';

export interface Command {
  title: string;
  icon: LucideIcon;
  /** The keys that run the command. Menus show the first. */
  keys?: string[];
  /** Keys that the browser handles to the same effect. Menus show them. */
  browserKeys?: string;
  /** Whether the command has anything to act on now. */
  applies?: (session: Session) => boolean;
  /** Set if the command changes or creates a graph, and so needs the role `edit`. */
  edits?: true;
  /** Set if the command acts on the drawing of the graph, which an open specialist hides. */
  onGraph?: true;
  run: (session: Session) => void;
}

export const isAvailable = (session: Session, { edits, onGraph, applies }: Command): boolean =>
  (!edits || canNow('edit')) &&
  (!onGraph || session.view.state.specialist === undefined) &&
  applies?.(session) !== false;
