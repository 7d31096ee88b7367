import type { Positions, Scene } from '../../common/drawing/scene.ts';
import { Store } from './store.ts';

interface CanvasState {
  /** What the canvas shows now, for the commands that act on it. */
  scene?: Scene;
  /** The indexes of the selected notes in the graph's list. */
  selectedNotes: number[];
  editingNote?: number;
  /** In a large graph, the card under the pointer. */
  pointedAt?: string;
}

/** What the canvas has drawn, and the state of its notes and its pointer. */
export class CanvasStore extends Store<CanvasState> {
  constructor() {
    super({ selectedNotes: [] });
  }

  showScene = (scene: Scene): void => this.set({ scene });

  selectNotes = (selectedNotes: number[]): void => this.set({ selectedNotes });

  editNote = (editingNote: number | undefined): void => this.set({ editingNote });

  pointAt = (pointedAt: string | undefined): void => this.set({ pointedAt });

  /** Forgets what referred to the graph that the canvas is leaving. */
  reset = (): void => this.set({ selectedNotes: [], editingNote: undefined, pointedAt: undefined });
}

/** Where the cards and notes being dragged are now. It changes in every frame, so no card subscribes to it. */
export class DragStore extends Store<{ dragged?: Positions }> {
  moveTo = (dragged: Positions): void => this.set({ dragged });

  end = (): void => this.set({ dragged: undefined });
}
