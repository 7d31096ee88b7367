import '@xyflow/react/dist/base.css';
import './canvas.css';
import './card.css';
import type { Point } from '@interlock/shared';
import {
  Background,
  ConnectionLineType,
  MiniMap,
  type NodeChangeset,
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
  useMemo,
  useRef,
  useState,
} from 'react';
import { useGraph } from '../../state/document.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useView } from '../../state/view.ts';
import { Ghosts } from '../compare/marks.tsx';
import { moveTo, selectOnly } from './actions.ts';
import { CardNode } from './CardNode.tsx';
import { HUES } from './drawing/cards.ts';
import { GRID, snapPoint } from './drawing/geometry.ts';
import type { Scene } from './drawing/scene.ts';
import { keeper, type NodeElement, nodeElements, type WireElement, wireElements } from './elements.ts';
import * as gestures from './gestures.ts';
import { NoteNode } from './NoteNode.tsx';
import { Prompts } from './Prompts.tsx';
import { useCanvas } from './store.ts';
import { useScene } from './use-scene.ts';
import { attachViewport, bringIntoView, DETAIL_ZOOM, leaveFit, MAX_ZOOM, MIN_ZOOM } from './viewport.ts';
import { Wire } from './Wire.tsx';

const NODE_TYPES = { card: CardNode, note: NoteNode };
const EDGE_TYPES = { wire: Wire };
const SNAP: [number, number] = [GRID, GRID];
const MULTI_SELECT_KEYS = ['Shift', 'Meta', 'Control'];
const NOTHING_DRAGGED: ReadonlyMap<string, Point> = new Map();
/** Up to this many cards all are in the page, where Tab and a screen reader reach them. Beyond it, only those in view. */
const MOST_ALWAYS_DRAWN = 100;

/** The graph shown. Give it a new `key` for another graph or subgraph, which is then fitted to the window. */
export function Canvas(): ReactNode {
  const [dragged, setDragged] = useState(NOTHING_DRAGGED);
  const scene = useScene(useGraph(), dragged);

  const onNodesChange = useCallback((changes: NodeChangeset<NodeElement>): void => {
    gestures.selectElements(changes.getByType('select'));
    const { moves, isDragging } = gestures.movesIn(changes);
    if (moves.length === 0) return;
    const snapped = moves.map(([id, point]): [string, Point] => [id, snapPoint(point)]);
    // A drag reaches the document once, at its end.
    if (!isDragging) moveTo(snapped);
    setDragged(isDragging ? new Map(snapped) : NOTHING_DRAGGED);
  }, []);

  useEffect(() => () => useCanvas.setState({ selectedNotes: [], editingNote: undefined }), []);

  if (scene) return <Flow scene={scene} onNodesChange={onNodesChange} />;
  return (
    <p role="status" className="grid h-full place-items-center text-muted">
      Laying out the graph…
    </p>
  );
}

interface FlowProps {
  scene: Scene;
  onNodesChange: (changes: NodeChangeset<NodeElement>) => void;
}

function Flow({ scene, onNodesChange }: FlowProps): ReactNode {
  const selection = useView((view) => view.selection);
  const selectedNotes = useCanvas((canvas) => canvas.selectedNotes);
  const minimap = usePreferences((preferences) => preferences.minimap);
  const isFar = useViewportStore(({ transform }) => transform[2] < DETAIL_ZOOM);
  const isWiring = useConnection(({ inProgress }) => inProgress);
  const [keep] = useState(() => ({ nodes: keeper<NodeElement>(), wires: keeper<WireElement>() }));
  const nodes = useMemo(
    () => keep.nodes(nodeElements(scene, selection, selectedNotes)),
    [keep, scene, selection, selectedNotes],
  );
  const wires = useMemo(() => keep.wires(wireElements(scene, selection)), [keep, scene, selection]);
  const [isReady, setReady] = useState(false);
  const element = useViewportOf(scene, isReady);

  return (
    <section
      ref={element}
      aria-label="Canvas"
      tabIndex={-1}
      className="canvas"
      data-far={isFar}
      data-wiring={isWiring}
      data-ready={isReady}
    >
      <ReactFlow<NodeElement, WireElement>
        nodes={nodes}
        edges={wires}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onInit={() => setReady(true)}
        onNodesChange={onNodesChange}
        onEdgesChange={gestures.selectWires}
        onConnectEnd={gestures.dropWire}
        onReconnect={wiredOnDrop}
        onNodeClick={leaveRunPanel}
        onNodeDoubleClick={(_, { id }) => gestures.openElement(id)}
        onPaneClick={() => selectOnly([])}
        onDoubleClick={gestures.quickAddOnPane}
        onDragOver={gestures.allowPaletteDrop}
        onDrop={gestures.dropPaletteItem}
        onFocus={followFocus}
        onMove={(event) => event && leaveFit()}
        onlyRenderVisibleElements={nodes.length > MOST_ALWAYS_DRAWN}
        connectionLineType={ConnectionLineType.SmoothStep}
        connectionDragThreshold={4}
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
        <Background gap={3 * GRID} color="var(--color-line-strong)" />
        <ViewportPortal>
          {scene.frames.map(({ opener, x, y, width, height }) => (
            <div key={opener} className="parallel-frame" style={{ left: x, top: y, width, height }} />
          ))}
        </ViewportPortal>
        <Ghosts scene={scene} />
        {minimap && (
          <MiniMap<NodeElement>
            position="bottom-left"
            pannable
            zoomable
            width={168}
            height={120}
            nodeColor={minimapColour}
            ariaLabel="Minimap"
          />
        )}
      </ReactFlow>
      {isReady && <Prompts scene={scene} />}
      {scene.cards.size <= 1 && (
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

function followFocus({ target }: FocusEvent<HTMLElement>): void {
  const box = target.matches(':focus-visible') && useCanvas.getState().scene?.boxes.get(target.dataset.id ?? '');
  if (box) bringIntoView(box);
}

function minimapColour(node: NodeElement): string {
  return node.type === 'card' ? HUES[node.data.card.hue] : 'var(--color-warn-soft)';
}
