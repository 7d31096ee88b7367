import '@xyflow/react/dist/base.css';
import './canvas.css';
import './card.css';
import {
  Background,
  ConnectionLineType,
  ReactFlow,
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
  useRef,
  useState,
} from 'react';
import { useCan } from '../../common/account/account.ts';
import { GRID } from '../../common/drawing/geometry.ts';
import { isLarge, type Scene } from '../../common/drawing/scene.ts';
import { usePreferences } from '../../common/preferences.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useCanvas } from '../session/canvas.ts';
import { useComparison } from '../session/comparison.ts';
import { useGraph } from '../session/document.ts';
import { useRun } from '../session/run.ts';
import { useView } from '../session/view.ts';
import { attachViewport, bringIntoView, DETAIL_ZOOM, leaveFit, MAX_ZOOM, MIN_ZOOM } from '../session/viewport.ts';
import { CardNode } from './CardNode.tsx';
import { useDrag } from './drag.ts';
import type { NodeElement, WireElement } from './elements.ts';
import * as gestures from './gestures.ts';
import { Lifted } from './Lifted.tsx';
import { NoteNode } from './NoteNode.tsx';
import { Overview } from './Overview.tsx';
import { trackPointer, useSelectionBox } from './pointer.ts';
import { OVERVIEW_ZOOM, useSight } from './sight.ts';
import { useElements } from './use-elements.ts';
import { useScene } from './use-scene.ts';
import { Wire } from './Wire.tsx';

const Ghosts = onDemand(async () => (await import('../panels/compare/Ghosts.tsx')).Ghosts);
const Minimap = onDemand(async () => (await import('./Minimap.tsx')).Minimap);
const Prompts = onDemand(async () => (await import('./Prompts.tsx')).Prompts);

const NODE_TYPES = { card: CardNode, note: NoteNode };
const EDGE_TYPES = { wire: Wire };
const SNAP: [number, number] = [GRID, GRID];
const MULTI_SELECT_KEYS = ['Shift', 'Meta', 'Control'];

/** The graph shown. Give it a new `key` for another graph or subgraph, which is then fitted to the window. */
export function Canvas(): ReactNode {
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
  const isComparing = useComparison(({ found }) => found !== undefined);
  const showsRun = useRun(({ source }) => source !== undefined);
  const isFar = useViewportStore(({ transform }) => transform[2] < DETAIL_ZOOM);
  const isWiring = useConnection(({ inProgress }) => inProgress);
  useSelectionBox();

  const onMove = useCallback((event: unknown): void => {
    // Only a move by the user comes with an event.
    if (!event) return;
    leaveFit();
    setMoving(true);
  }, []);
  const onMoveEnd = useCallback(() => setMoving(false), []);

  useEffect(() => () => useCanvas.setState({ selectedNotes: [], editingNote: undefined, pointedAt: undefined }), []);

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
      onPointerMove={trackPointer}
    >
      <ReactFlow<NodeElement, WireElement>
        nodes={nodes}
        edges={wires}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onInit={() => setReady(true)}
        onNodesChange={gestures.changeNodes}
        onEdgesChange={gestures.selectWires}
        onConnectEnd={gestures.dropWire}
        onReconnect={wiredOnDrop}
        onNodeClick={leaveRunPanel}
        onNodeDoubleClick={openOnDoubleClick}
        onPaneClick={gestures.clickPane}
        onDoubleClick={canEdit ? gestures.quickAddOnPane : undefined}
        onDragOver={gestures.allowPaletteDrop}
        onDrop={gestures.dropPaletteItem}
        onFocus={followFocus}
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
        {isComparing && <Ghosts scene={still} />}
      </ReactFlow>
      {minimap && <Minimap scene={still} />}
      {isReady && showsRun && <Prompts scene={still} />}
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
  const element = useRef<HTMLElement>(null);
  const flow = useReactFlow();
  useLayoutEffect(
    () => (isReady && element.current ? attachViewport({ flow, element: element.current }) : undefined),
    [flow, isReady],
  );

  const reveal = useView((view) => view.reveal);
  useEffect(() => {
    const box = reveal && scene.boxes.get(reveal.node);
    if (!box || !isReady) return;
    useView.setState({ reveal: undefined });
    useCanvas.setState({ selectedNotes: [] });
    bringIntoView(box, DETAIL_ZOOM);
  }, [reveal, scene, isReady]);
  return element;
}

/** React Flow lets an arrow be picked up only if it has this handler; the drop then ends like that of a new edge. */
function wiredOnDrop(): void {}

/** A click on a card asks for its form. The simulator stays, since it has uses of its own for a selection. */
function leaveRunPanel(): void {
  if (useView.getState().sidePanel === 'run') useView.setState({ sidePanel: 'inspect' });
}

function openOnDoubleClick(_: unknown, { id }: NodeElement): void {
  gestures.openElement(id);
}

/** In a large graph it also zooms in, so that the next cards are in the page for Tab to reach. */
function followFocus({ target }: FocusEvent<HTMLElement>): void {
  const { scene } = useCanvas.getState();
  const box = target.matches(':focus-visible') && scene?.boxes.get(target.dataset.id ?? '');
  if (scene && box) bringIntoView(box, isLarge(scene) ? OVERVIEW_ZOOM : 0);
}
