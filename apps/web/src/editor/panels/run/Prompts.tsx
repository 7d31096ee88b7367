import { useViewportStore } from '@xyflow/react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { type Box, boundsOf } from '../../../common/drawing/geometry.ts';
import type { Scene } from '../../../common/drawing/scene.ts';
import { useActiveNode, useRun, useRunPrefix, useSession, useStore } from '../../session/hooks.ts';
import { cardFor } from '../../session/run-overlay.ts';
import { NodePrompt } from './NodePrompt.tsx';
import { StreamingText } from './StreamingText.tsx';

const GAP = 8;

/** Keeps the run in view, and shows its open questions and its models' streaming text beside their cards. */
export function Prompts({ scene }: { scene: Scene }): ReactNode {
  const session = useSession();
  const prefix = useRunPrefix();
  const waiting = useRun(
    useShallow(({ overlay }) =>
      [...overlay.occupied.keys()].filter((path) => overlay.nodes.get(path)?.state === 'waiting'),
    ),
  );
  const writers = useStore(
    session.realRun,
    useShallow(({ replies }) => [...new Set([...replies.values()].map(({ node }) => node))]),
  );
  const writing = useRun(
    useShallow(({ overlay }) => writers.filter((path) => overlay.nodes.get(path)?.state === 'running')),
  );
  const active = useActiveNode();
  const followed = cardFor(waiting[0] ?? active ?? '', prefix);
  useEffect(() => {
    const box = session.canvas.state.scene?.boxes.get(followed);
    if (box) session.viewport.bringIntoView(box);
  }, [session, followed]);

  const boxes = [...waiting, ...writing].flatMap((path) => scene.boxes.get(cardFor(path, prefix)) ?? []);
  if (boxes.length === 0) return null;
  return (
    <Beside box={boundsOf(boxes)} scene={scene}>
      {waiting.map((path) => (
        <NodePrompt key={path} nodePath={path} />
      ))}
      {writing.map((path) => (
        <StreamingText key={path} nodePath={path} />
      ))}
    </Beside>
  );
}

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * Chooses the position beside `anchor`, inside the canvas, that hides the least of the cards and especially of the
 * anchor.
 */
function bestPlace(anchor: Box, cards: Box[], element: HTMLElement, canvas: HTMLElement): Box {
  const { offsetWidth: width, offsetHeight: height } = element;
  const [right, bottom] = [anchor.x + anchor.width, anchor.y + anchor.height];
  const places = [
    { x: right + GAP, y: anchor.y },
    { x: right + GAP, y: bottom - height },
    { x: anchor.x - GAP - width, y: anchor.y },
    { x: anchor.x - GAP - width, y: bottom - height },
    { x: anchor.x, y: bottom + 2 * GAP },
    { x: anchor.x, y: anchor.y - 2 * GAP - height },
    { x: right + GAP, y: bottom + 2 * GAP },
    { x: anchor.x - GAP - width, y: bottom + 2 * GAP },
  ].map(({ x, y }) => ({
    x: Math.max(GAP, Math.min(x, canvas.clientWidth - width - GAP)),
    y: Math.max(GAP, Math.min(y, canvas.clientHeight - height - GAP)),
    width,
    height,
  }));
  const hidden = (place: Box): number =>
    cards.reduce((sum, card) => sum + sharedArea(place, card), 4 * sharedArea(place, anchor));
  return places.reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
}

/** Places its children beside a box of the scene, at their normal size whatever the zoom. */
function Beside({ box, scene, children }: { box: Box; scene: Scene; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [panX, panY, zoom] = useViewportStore(({ transform }) => transform);
  useLayoutEffect(() => {
    const [element, canvas] = [ref.current, ref.current?.parentElement];
    if (!element || !canvas) return;
    const onScreen = ({ x, y, width, height }: Box): Box => ({
      x: panX + x * zoom,
      y: panY + y * zoom,
      width: width * zoom,
      height: height * zoom,
    });
    const place = (): void => {
      const { x, y } = bestPlace(onScreen(box), [...scene.boxes.values()].map(onScreen), element, canvas);
      Object.assign(element.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
    };
    const observer = new ResizeObserver(place);
    observer.observe(element);
    observer.observe(canvas);
    place();
    return () => observer.disconnect();
  }, [box, scene, panX, panY, zoom]);
  return (
    <div
      ref={ref}
      className="absolute z-10 flex max-h-[calc(100%-16px)] w-60 flex-col gap-2 overflow-y-auto rounded-lg shadow-pop *:max-w-full *:shrink-0 empty:hidden"
    >
      {children}
    </div>
  );
}
