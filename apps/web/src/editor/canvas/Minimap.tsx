import { useReactFlow, useViewportStore } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useMemo } from 'react';
import { HUES } from '../../common/drawing/cards.ts';
import { inflate } from '../../common/drawing/geometry.ts';
import { extentOf, noteBox, type Scene } from '../../common/drawing/scene.ts';
import { useActiveNode, useRunPrefix, useSession } from '../session/hooks.ts';
import { cardFor } from '../session/run-overlay.ts';
import { ZOOM_STEP } from '../session/viewport.ts';
import { boxesOf, dots, rectangles } from './svg-paths.ts';

/** Shows the whole graph in miniature, with the visible part marked. Pressing or dragging pans, and the wheel zooms. */
export function Minimap({ scene }: { scene: Scene }): ReactNode {
  const session = useSession();
  const flow = useReactFlow();
  const { viewBox, shapes } = useMemo(() => {
    const extent = extentOf(scene);
    const { x, y, width, height } = inflate(extent, Math.max(extent.width, extent.height) / 20);
    const cards = [...scene.cards.values()];
    const shapes = Object.entries(HUES).map(([hue, colour]) => {
      const ids = cards.flatMap((card) => (card.hue === hue ? card.id : []));
      return <path key={hue} fill={colour} d={rectangles(boxesOf(scene, ids))} />;
    });
    shapes.push(<path key="notes" className="fill-warn-soft" d={rectangles(scene.notes.map(noteBox))} />);
    return { viewBox: `${x} ${y} ${width} ${height}`, shapes };
  }, [scene]);

  function panTo({ currentTarget, pointerId, clientX, clientY }: PointerEvent<SVGSVGElement>): void {
    currentTarget.setPointerCapture(pointerId);
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    session.viewport.leaveFit();
    flow.setCenter(x, y, { zoom: flow.getZoom() });
  }

  return (
    <svg
      role="img"
      aria-label="Minimap"
      viewBox={viewBox}
      className="absolute bottom-2 left-2 z-10 h-30 w-42 cursor-pointer touch-none rounded-lg border border-line-strong bg-panel shadow-pop"
      onPointerDown={panTo}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && panTo(event)}
      onWheel={({ deltaY }) => session.viewport.zoomBy(deltaY < 0 ? ZOOM_STEP : 1 / ZOOM_STEP)}
    >
      <g opacity={0.6}>{shapes}</g>
      <PartInView />
      <ActiveStep scene={scene} />
    </svg>
  );
}

function PartInView(): ReactNode {
  const { transform, width, height } = useViewportStore();
  const [panX, panY, zoom] = transform;
  const box = { x: -panX / zoom, y: -panY / zoom, width: width / zoom, height: height / zoom };
  return <rect {...box} vectorEffect="non-scaling-stroke" className="fill-accent/15 stroke-2 stroke-accent" />;
}

/** Marks with a dot the card that the current run has reached. */
function ActiveStep({ scene }: { scene: Scene }): ReactNode {
  const boxes = boxesOf(scene, [cardFor(useActiveNode() ?? '', useRunPrefix())]);
  const d = dots(boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })));
  return <path d={d} vectorEffect="non-scaling-stroke" strokeLinecap="round" className="stroke-7 stroke-ink" />;
}
