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
import { isEnd, isStart } from '../../document/nodes.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useGraph, useSession, useView } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { DETAIL_ZOOM, MAX_ZOOM, MIN_ZOOM } from '../session/viewport.ts';
import { CardNode } from './CardNode.tsx';
import { DragLayer } from './DragLayer.tsx';
import { useDrag } from './drag.ts';
import type { NodeElement, WireElement } from './elements.ts';
import * as gestures from './gestures.ts';
import { NextStep } from './NextStep.tsx';
import { NoteNode } from './NoteNode.tsx';
import { Overview } from './Overview.tsx';
import { type CanvasOverlays, OverlaysContext } from './overlays.ts';
import { trackPointer, useSelectionBox } from './pointer.ts';
import { useElements } from './use-elements.ts';
import { useScene } from './use-scene.ts';
import { OVERVIEW_ZOOM, useVisibleArea } from './visibility.ts';
import { Wire } from './Wire.tsx';

const Minimap = onDemand(async () => (await import('./Minimap.tsx')).Minimap);

const NODE_TYPES = { card: CardNode, note: NoteNode };
const EDGE_TYPES = { wire: Wire };
const SNAP: [number, number] = [GRID, GRID];
/** Below this zoom, a port's usual target would be less than 24 px on screen. */
const SMALL_PORT_ZOOM = 0.9;
const MULTI_SELECT_KEYS = ['Shift', 'Meta', 'Control'];

/** Draws the current graph. Give it a new `key` for another graph or subgraph, which it then fits to the window. */
export function Canvas({ overlays }: { overlays: CanvasOverlays }): ReactNode {
  const session = useSession();
  const staticScene = useScene(useGraph());
  const { scene, draggedIds } = useDrag(staticScene);
  const [isReady, setReady] = useState(false);
  const [isMoving, setMoving] = useState(false);
  const element = useViewportOf(staticScene, isReady);
  const visibleArea = useVisibleArea(staticScene);
  // Until the graph has been fitted, it is not known which cards will be visible, so a large graph draws none.
  const { nodes, wires, frames } = useElements(
    scene,
    isReady || visibleArea === 'all' ? visibleArea : 'overview',
    draggedIds,
  );
  const canEdit = useCan('edit');
  const minimap = usePreferences((preferences) => preferences.minimap);
  const isFar = useViewportStore(({ transform }) => transform[2] < DETAIL_ZOOM);
  const hasSmallPorts = useViewportStore(({ transform: [, , zoom] }) => zoom >= DETAIL_ZOOM && zoom < SMALL_PORT_ZOOM);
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
      onPointerDownCapture: gestures.takeFocus,
      onMouseDownCapture: gestures.keepTextUnselected,
      onContextMenu: (event) => gestures.openMenu(session, event),
      onDrop: (event) => gestures.dropPaletteItem(session, event),
      onFocus: (event) => followFocus(session, event),
      onMove: (event) => {
        // React Flow passes an event only when the user moved the viewport.
        if (!event) return;
        session.viewport.leaveFit();
        setMoving(true);
      },
      onMoveEnd: () => setMoving(false),
    }),
    [session, canEdit],
  );

  useEffect(() => session.canvas.reset, [session]);

  return (
    <section
      ref={element}
      aria-label="Canvas"
      tabIndex={-1}
      className="canvas"
      data-locked={!canEdit}
      data-far={isFar}
      data-small-ports={hasSmallPorts}
      data-wiring={isWiring}
      data-ready={isReady}
      data-large={isLarge(staticScene)}
      data-overview={visibleArea === 'overview'}
      data-moving={isMoving}
      data-lifting={draggedIds.size > 0}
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
          {visibleArea === 'all' && <Background gap={3 * GRID} color="var(--color-line-strong)" />}
          {visibleArea === 'overview' && <Overview scene={scene} draggedIds={draggedIds} />}
          <ViewportPortal>
            {frames.map(({ opener, x, y, width, height }) => (
              <div key={opener} className="parallel-frame" style={{ left: x, top: y, width, height }} />
            ))}
            {draggedIds.size > 0 && <DragLayer staticScene={staticScene} draggedIds={draggedIds} />}
          </ViewportPortal>
          <overlays.InGraph scene={staticScene} />
        </ReactFlow>
      </OverlaysContext>
      {minimap && <Minimap scene={staticScene} />}
      {isReady && <overlays.OverGraph scene={staticScene} />}
      {canEdit && isBlank(staticScene) && <NextStep />}
    </section>
  );
}

function isBlank({ nodes }: Scene): boolean {
  return nodes.size <= 2 && [...nodes.values()].every((node) => isStart(node) || isEnd(node));
}

/** Attaches the canvas to the session's viewport, and carries out requests to reveal a node. */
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

/** React Flow lets the end of an edge be dragged only if `onReconnect` is set. `onConnectEnd` handles the drop. */
function wiredOnDrop(): void {}

/** Clicking a card leaves the Run panel for the inspector. The simulator stays open, since it uses the selection. */
function leaveRunPanel(session: Session): void {
  if (session.view.state.sidePanel === 'run') session.view.showSidePanel('inspect');
}

/** Pans to the card that has the keyboard's focus. A large graph zooms in too, so that Tab reaches the next cards. */
function followFocus(session: Session, { target }: FocusEvent<HTMLElement>): void {
  const { scene } = session.canvas.state;
  const box = target.matches(':focus-visible') && scene?.boxes.get(target.dataset.id ?? '');
  if (scene && box) session.viewport.bringIntoView(box, isLarge(scene) ? OVERVIEW_ZOOM : 0);
}
