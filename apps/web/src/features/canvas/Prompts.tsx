import { useViewportStore } from '@xyflow/react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useActiveNode, useRun } from '../../state/run.ts';
import { NodePrompt } from '../runs/NodePrompt.tsx';
import { type Box, boundsOf } from './drawing/geometry.ts';
import type { Scene } from './drawing/scene.ts';
import { useCanvas, useRunPrefix } from './store.ts';
import { bringIntoView } from './viewport.ts';

const GAP = 12;

/** The card that stands for a node of a run: its own, or that of the subgraph that it is in. */
function cardFor(nodePath: string, prefix: string): string {
  return nodePath.startsWith(prefix) ? (nodePath.slice(prefix.length).split('/')[0] ?? '') : '';
}

/** Keeps the run in sight, and puts its open questions beside the cards that wait for them. */
export function Prompts({ scene }: { scene: Scene }): ReactNode {
  const prefix = useRunPrefix();
  const waiting = useRun(
    useShallow(({ picture }) =>
      [...picture.occupied.keys()].filter((path) => picture.nodes.get(path)?.state === 'waiting'),
    ),
  );
  const active = useActiveNode();
  const followed = cardFor(waiting[0] ?? active ?? '', prefix);
  useEffect(() => {
    const box = useCanvas.getState().scene?.boxes.get(followed);
    if (box) bringIntoView(box);
  }, [followed]);

  const boxes = waiting.flatMap((path) => scene.boxes.get(cardFor(path, prefix)) ?? []);
  if (boxes.length === 0) return null;
  return (
    <Beside box={boundsOf(boxes)}>
      {waiting.map((path) => (
        <NodePrompt key={path} nodePath={path} />
      ))}
    </Beside>
  );
}

/** Its children at their own size whatever the zoom, on the side of the box that has room, and never off the canvas. */
function Beside({ box, children }: { box: Box; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [panX, panY, zoom] = useViewportStore(({ transform }) => transform);
  useLayoutEffect(() => {
    const [element, canvas] = [ref.current, ref.current?.parentElement];
    if (!element || !canvas) return;
    const place = (): void => {
      const [left, top] = [panX + box.x * zoom, panY + box.y * zoom];
      const after = left + box.width * zoom + GAP;
      const [mostX, mostY] = [
        canvas.clientWidth - element.offsetWidth - GAP,
        canvas.clientHeight - element.offsetHeight - GAP,
      ];
      const before = left - GAP - element.offsetWidth;
      const x = after <= mostX || after - mostX < GAP - before ? after : before;
      element.style.left = `${Math.max(GAP, Math.min(x, mostX))}px`;
      element.style.top = `${Math.max(GAP, Math.min(top, mostY))}px`;
    };
    const observer = new ResizeObserver(place);
    observer.observe(element);
    observer.observe(canvas);
    place();
    return () => observer.disconnect();
  }, [box, panX, panY, zoom]);
  return (
    <div
      ref={ref}
      className="absolute z-10 flex max-h-[calc(100%-24px)] w-max flex-col gap-2 overflow-y-auto rounded-xl shadow-pop empty:hidden"
    >
      {children}
    </div>
  );
}
