import '@xyflow/react/dist/base.css';
import './canvas.css';
import './card.css';
import {
  Background,
  ConnectionLineType,
  ReactFlow,
  type ReactFlowProps,
  SelectionMode,
  useConnection,
  useReactFlow,
  useViewportStore,
  ViewportPortal,
} from '@xyflow/react';
import {
  type FocusEvent,
  type ReactNode,
  type RefObject,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useCan } from '../../common/account/account.ts';
import { GRID } from '../../common/drawing/geometry.ts';
import { isLarge, type Scene } from '../../common/drawing/scene.ts';
import { usePreferences } from '../../common/preferences.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useGraph, useSession, useView } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { DETAIL_ZOOM, MAX_ZOOM, MIN_ZOOM } from '../session/viewport.ts';
import { CardNode } from './CardNode.tsx';
import { useDrag } from './drag.ts';
import type { NodeElement, WireElement } from './elements.ts';
import * as gestures from './gestures.ts';
import { Lifted } from './Lifted.tsx';
import { NoteNode } from './NoteNode.tsx';
import { Overview } from './Overview.tsx';
import { type CanvasOverlays, OverlaysContext } from './overlays.ts';
import { trackPointer, useSelectionBox } from './pointer.ts';
import { OVERVIEW_ZOOM, useSight } from './sight.ts';
import { useElements } from './use-elements.ts';
import { useScene } from './use-scene.ts';
import { Wire } from './Wire.tsx';

const Minimap = onDemand(async () => (await import('./Minimap.tsx')).Minimap);

const NODE_TYPES = { card: CardNode, note: NoteNode };
const EDGE_TYPES = { wire: Wire };
const SNAP: [number, number] = [GRID, GRID];
const MULTI_SELECT_KEYS = ['Shift', 'Meta', 'Control'];

/** The graph shown. Give it a new `key` for another graph or subgraph, which is then fitted to the window. */
export function Canvas({ overlays }: { overlays: CanvasOverlays }): ReactNode {
  const session = useSession();
  const still = useScene(useGraph());
  const { scene, lifted } = useDrag(still);
  const [isReady, setReady] = useState(false);
  const [isMoving, setMoving] = useState(false);
  const element = useViewportOf(still, isReady);
  const sight = useSight(still);
  // Until the graph is fitted, the viewport says nothing of what will be in sight.
  const { nodes, wires, frames } = useElements(scene, isReady || sight === 'all' ? sight : 'overview', lifted);
  const canEdit = useCan('edit');
  const minimap = usePreferences((preferences) => preferences.minimap);
  const isFar = useViewportStore(({ transform }) => transform[2] < DETAIL_ZOOM);
  const isWiring = useConnection(({ inProgress }) => inProgress);
  useSelectionBox();

  // React Flow renders every card again when one of its handlers changes.
  const handlers = useMemo(
    (): ReactFlowProps<NodeElement, WireElement> => ({
      onNodesChange: (changes) => gestures.changeNodes(session, changes),
      onEdgesChange: (changes) => gestures.selectWires(session, changes),
      onConnectEnd: (event, connection) => gestures.dropWire(session, event, connection),
      onNodeClick: () => leaveRunPanel(session),
      onNodeDoubleClick: (_, { id }) => gestures.openElement(session, id),
      onPaneClick: (event) => gestures.clickPane(session, event),
      onDoubleClick: (event) => canEdit && gestures.quickAddOnPane(session, event),
      onDrop: (event) => gestures.dropPaletteItem(session, event),
      onFocus: (event) => followFocus(session, event),
    }),
    [session, canEdit],
  );

  const onMove = useCallback(
    (event: unknown): void => {
      // Only a move by the user comes with an event.
      if (!event) return;
      session.viewport.leaveFit();
      setMoving(true);
    },
    [session],
  );
  const onMoveEnd = useCallback(() => setMoving(false), []);

  useEffect(() => session.canvas.reset, [session]);

  return (
    <section
      ref={element}
      aria-label="Canvas"
      tabIndex={-1}
      className="canvas"
      data-locked={!canEdit}
      data-far={isFar}
      data-wiring={isWiring}
      data-ready={isReady}
      data-large={isLarge(still)}
      data-overview={sight === 'overview'}
      data-moving={isMoving}
      data-lifting={lifted.size > 0}
      onPointerMove={(event) => trackPointer(session, event)}
    >
      <OverlaysContext value={overlays}>
        <ReactFlow<NodeElement, WireElement>
          nodes={nodes}
          edges={wires}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onInit={() => setReady(true)}
          {...handlers}
          onReconnect={wiredOnDrop}
          onDragOver={gestures.allowPaletteDrop}
          onMove={onMove}
          onMoveEnd={onMoveEnd}
          connectionLineType={ConnectionLineType.SmoothStep}
          connectionDragThreshold={4}
          nodesDraggable={canEdit}
          nodesConnectable={canEdit}
          edgesReconnectable={canEdit}
          connectOnClick={false}
          selectionMode={SelectionMode.Partial}
          multiSelectionKeyCode={MULTI_SELECT_KEYS}
          selectNodesOnDrag={false}
          snapToGrid
          snapGrid={SNAP}
          minZoom={MIN_ZOOM}
          maxZoom={MAX_ZOOM}
          panOnScroll
          zoomOnDoubleClick={false}
          edgesFocusable={false}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          disableKeyboardA11y
        >
          {sight === 'all' && <Background gap={3 * GRID} color="var(--color-line-strong)" />}
          {sight === 'overview' && <Overview scene={scene} lifted={lifted} />}
          <ViewportPortal>
            {frames.map(({ opener, x, y, width, height }) => (
              <div key={opener} className="parallel-frame" style={{ left: x, top: y, width, height }} />
            ))}
            {lifted.size > 0 && <Lifted still={still} lifted={lifted} />}
          </ViewportPortal>
          <overlays.InGraph scene={still} />
        </ReactFlow>
      </OverlaysContext>
      {minimap && <Minimap scene={still} />}
      {isReady && <overlays.OverGraph scene={still} />}
      {canEdit && still.cards.size <= 1 && (
        <p className="pointer-events-none absolute inset-x-0 top-1/2 mx-auto max-w-80 text-balance text-center text-muted">
          Drag a node from the left, drag a port onto empty canvas, or press <kbd className="key">A</kbd> to add the
          first step.
        </p>
      )}
    </section>
  );
}

/** Lets commands move this canvas, and answers requests to reveal a node. */
function useViewportOf(scene: Scene, isReady: boolean): RefObject<HTMLElement | null> {
  const session = useSession();
  const element = useRef<HTMLElement>(null);
  const flow = useReactFlow();
  useLayoutEffect(
    () => (isReady && element.current ? session.viewport.attach({ flow, element: element.current }) : undefined),
    [session, flow, isReady],
  );

  const reveal = useView((view) => view.reveal);
  useEffect(() => {
    const box = reveal && scene.boxes.get(reveal.node);
    if (!box || !isReady) return;
    session.view.clearReveal();
    session.canvas.selectNotes([]);
    session.viewport.bringIntoView(box, DETAIL_ZOOM);
  }, [session, reveal, scene, isReady]);
  return element;
}

/** React Flow lets an arrow be picked up only if it has this handler; the drop then ends like that of a new edge. */
function wiredOnDrop(): void {}

/** A click on a card asks for its form. The simulator stays, since it has uses of its own for a selection. */
function leaveRunPanel(session: Session): void {
  if (session.view.state.sidePanel === 'run') session.view.showSidePanel('inspect');
}

/** In a large graph it also zooms in, so that the next cards are in the page for Tab to reach. */
function followFocus(session: Session, { target }: FocusEvent<HTMLElement>): void {
  const { scene } = session.canvas.state;
  const box = target.matches(':focus-visible') && scene?.boxes.get(target.dataset.id ?? '');
  if (scene && box) session.viewport.bringIntoView(box, isLarge(scene) ? OVERVIEW_ZOOM : 0);
}
