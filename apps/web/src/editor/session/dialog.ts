import type { Point } from '@interlock/shared';
import { create } from 'zustand';
import type { Exit } from '../../document/edges.ts';

export type Overlay =
  /** Picks a node: to put `at` a point of the canvas, to wire `exit` to, or both. */
  | { type: 'node'; at?: Point; exit?: Exit }
  | { type: 'port'; node: string }
  | { type: 'commands' | 'search' | 'shortcuts' | 'json' | 'code' | 'conflict' | 'connections' | 'import-tools' }
  | { type: 'history' | 'publish' };

/** The one picker or dialog that lies over the editor. */
export const useOverlay = create<{ overlay?: Overlay }>(() => ({}));

export function showOverlay(overlay: Overlay): void {
  useOverlay.setState({ overlay });
}

export function closeOverlay(): void {
  useOverlay.setState({ overlay: undefined });
}
