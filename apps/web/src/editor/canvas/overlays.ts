import { type ComponentType, createContext } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';

/** What the panels draw on the canvas. The editor hands these to the canvas, which therefore imports no panel. */
export interface CanvasOverlays {
  /** Drawn among the badges of each card. `id` is the node's id in the graph shown. */
  CardBadges: ComponentType<{ id: string }>;
  /** Drawn on top of each card. `nodePath` is the name that a run has for the node. */
  CardMarks: ComponentType<{ nodePath: string }>;
  /** Drawn inside the graph, so that it pans and zooms with the cards. */
  InGraph: ComponentType<{ scene: Scene }>;
  /** Drawn over the canvas at its own size, once the graph has been fitted to the window. */
  OverGraph: ComponentType<{ scene: Scene }>;
}

/** Carries the overlays to the cards, since React Flow gives a card no props of ours. */
export const OverlaysContext = createContext<Partial<CanvasOverlays>>({});
