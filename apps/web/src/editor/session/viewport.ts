import type { Point } from '@interlock/shared';
import type { ReactFlowInstance } from '@xyflow/react';
import { type Box, inflate } from '../../common/drawing/geometry.ts';
import { extentOf } from '../../common/drawing/scene.ts';
import type { CanvasStore } from './canvas.ts';

export const MIN_ZOOM = 0.02;
export const MAX_ZOOM = 2;
export const ZOOM_STEP = 1.25;
const MARGIN = 16;
const QUESTION_ROOM = 64;
/** Below this zoom a card shows only its label, in larger letters. */
export const DETAIL_ZOOM = 0.66;

interface Attached {
  flow: Pick<ReactFlowInstance, 'getViewport' | 'setViewport' | 'screenToFlowPosition' | 'zoomTo'>;
  element: HTMLElement;
}

const motion = (ms = 200): number => (window.matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ms);

/** Pans, zooms and focuses the canvas that is on screen. */
export class Viewport {
  #attached?: Attached;
  /** True after a fit, until the user pans or zooms. The graph is then fitted again when the canvas is resized. */
  #isFitted = false;

  constructor(private readonly canvas: CanvasStore) {}

  /** Makes the actions below act on this canvas, until the returned function is called. */
  attach = (canvas: Attached): (() => void) => {
    this.#attached = canvas;
    this.fitGraph(0);
    const observer = new ResizeObserver(() => this.#isFitted && this.fitGraph(0));
    observer.observe(canvas.element);
    return () => {
      observer.disconnect();
      this.#attached = undefined;
    };
  };

  leaveFit = (): void => {
    this.#isFitted = false;
  };

  fitGraph = (ms?: number): void => {
    const { scene } = this.canvas.state;
    if (!this.#attached || !scene) return;
    const { clientWidth, clientHeight } = this.#attached.element;
    const box = extentOf(scene);
    const fitting = Math.min((clientWidth - 2 * MARGIN) / box.width, (clientHeight - 2 * MARGIN) / box.height);
    const zoom = Math.max(MIN_ZOOM, Math.min(1, fitting));
    const [spareWidth, spareHeight] = [clientWidth - box.width * zoom, clientHeight - box.height * zoom];
    // A graph grows downwards, so a small one starts near the top. A large one leaves room at its right for questions.
    const left =
      zoom < 1 ? Math.min(spareWidth / 2, Math.max(MARGIN, (spareWidth - QUESTION_ROOM) / 2)) : spareWidth / 2;
    const [x, y] = [left - box.x * zoom, Math.min(spareHeight / 2, 96) - box.y * zoom];
    this.#isFitted = true;
    this.#attached.flow.setViewport(
      { x: Math.round(x), y: Math.round(y), zoom },
      { duration: motion(ms), interpolate: 'linear' },
    );
  };

  /** Without a factor, zooms to actual size. */
  zoomBy = (factor?: number): void => {
    this.leaveFit();
    this.#attached?.flow.zoomTo(factor ? this.#attached.flow.getViewport().zoom * factor : 1, {
      duration: motion(120),
    });
  };

  /** Pans no further than it takes to show the box, and zooms in only if the canvas is below `leastZoom`. */
  bringIntoView = (box: Box, leastZoom = 0): void => {
    if (!this.#attached) return;
    const { clientWidth, clientHeight } = this.#attached.element;
    const before = this.#attached.flow.getViewport();
    const zoom = Math.max(before.zoom, leastZoom);
    const pan = (offset: number, start: number, length: number, room: number): number => {
      if (zoom !== before.zoom) return room / 2 - (start + length / 2) * zoom;
      if (offset + start * zoom >= 0 && offset + (start + length) * zoom <= room) return offset;
      const margin = Math.min(96, room / 4);
      return Math.max(margin - start * zoom, Math.min(offset, room - margin - (start + length) * zoom));
    };
    const { x, y, width, height } = inflate(box, 8);
    const after = { x: pan(before.x, x, width, clientWidth), y: pan(before.y, y, height, clientHeight), zoom };
    if (after.x === before.x && after.y === before.y && zoom === before.zoom) return;
    this.leaveFit();
    this.#attached.flow.setViewport(after, { duration: motion(), interpolate: 'linear' });
  };

  /** The point of the graph under a point of the window, or by default under the middle of the canvas. */
  graphPoint = (client?: { clientX: number; clientY: number }): Point => {
    if (!this.#attached) return { x: 0, y: 0 };
    const { x, y, width, height } = this.#attached.element.getBoundingClientRect();
    const point = client ? { x: client.clientX, y: client.clientY } : { x: x + width / 2, y: y + height / 2 };
    return this.#attached.flow.screenToFlowPosition(point, { snapToGrid: false });
  };

  /** Moves the keyboard's focus to a card once it is drawn, or to the canvas. */
  focusCanvas = (id?: string): void => {
    requestAnimationFrame(() => {
      const card =
        id && this.#attached?.element.querySelector<HTMLElement>(`.react-flow__node[data-id="${CSS.escape(id)}"]`);
      (card || this.#attached?.element)?.focus({ preventScroll: true });
    });
  };
}
