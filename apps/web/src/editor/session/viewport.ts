import type { Point } from '@interlock/shared';
import type { ReactFlowInstance } from '@xyflow/react';
import { type Box, inflate } from '../../common/drawing/geometry.ts';
import { extentOf, isLarge } from '../../common/drawing/scene.ts';
import { SMALL_TEXT } from '../../common/drawing/text.ts';
import { isStart } from '../../document/nodes.ts';
import type { CanvasStore } from './canvas.ts';

export const MIN_ZOOM = 0.02;
export const MAX_ZOOM = 2;
export const ZOOM_STEP = 1.25;
const MARGIN = 16;
/** At this zoom, the smallest text is just over 11 px on screen. */
const READABLE_ZOOM = 11.04 / SMALL_TEXT;
/** Below this zoom a large graph's card shows only its label, in larger letters. */
export const DETAIL_ZOOM = 0.66;

interface Attached {
  flow: Pick<ReactFlowInstance, 'getViewport' | 'setViewport' | 'screenToFlowPosition' | 'zoomTo'>;
  element: HTMLElement;
  /** The bounds of what the canvas draws, where that is not the graph. */
  extent?: Box;
}

const motion = (ms = 200): number => (window.matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ms);

/** Pans, zooms and focuses the canvas that is on screen. */
export class Viewport {
  #attached?: Attached;
  /** The least zoom of the last fit, until the user pans or zooms. It is repeated when the canvas is resized. */
  #fitted?: number;

  constructor(private readonly canvas: CanvasStore) {}

  /** Makes the actions below act on this canvas, until the returned function is called. */
  attach = (canvas: Attached): (() => void) => {
    this.#attached = canvas;
    const { scene } = this.canvas.state;
    // A large graph opens as its overview, which has no text.
    this.#fit(scene && isLarge(scene) && !canvas.extent ? MIN_ZOOM : READABLE_ZOOM, 0);
    const observer = new ResizeObserver(() => this.#fitted && this.#fit(this.#fitted, 0));
    observer.observe(canvas.element);
    return () => {
      observer.disconnect();
      this.#attached = undefined;
    };
  };

  leaveFit = (): void => {
    this.#fitted = undefined;
  };

  fitGraph = (ms?: number): void => this.#fit(MIN_ZOOM, ms);

  /** Shows the whole graph or, if that needs a zoom below `leastZoom`, the part around its start. */
  #fit(leastZoom: number, ms?: number): void {
    const { scene } = this.canvas.state;
    if (!this.#attached || !scene) return;
    const { clientWidth, clientHeight } = this.#attached.element;
    const { extent } = this.#attached;
    const box = extent ?? extentOf(scene);
    const start = (!extent && scene.boxes.get([...scene.nodes.values()].find(isStart)?.id ?? '')) || {
      ...box,
      width: 0,
      height: 0,
    };
    const fitting = Math.min((clientWidth - 2 * MARGIN) / box.width, (clientHeight - 2 * MARGIN) / box.height);
    const zoom = Math.max(leastZoom, Math.min(1, fitting));
    const pan = (axis: keyof Point, size: 'width' | 'height', room: number, mostMargin: number): number => {
      const spare = room - box[size] * zoom;
      if (spare >= 0) return Math.min(spare / 2, mostMargin) - box[axis] * zoom;
      // The view begins where the graph does, unless the start would then lie beyond its middle.
      const aroundStart = room / 2 - (start[axis] + start[size] / 2) * zoom;
      return Math.max(spare - MARGIN - box[axis] * zoom, Math.min(MARGIN - box[axis] * zoom, aroundStart));
    };
    // A graph grows downwards, so a small one starts near the top.
    const [x, y] = [pan('x', 'width', clientWidth, Infinity), pan('y', 'height', clientHeight, 96)];
    this.#fitted = leastZoom;
    this.#attached.flow.setViewport(
      { x: Math.round(x), y: Math.round(y), zoom },
      { duration: motion(ms), interpolate: 'linear' },
    );
  }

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
