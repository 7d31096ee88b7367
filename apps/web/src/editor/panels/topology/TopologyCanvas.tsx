import './topology.css';
import {
  Background,
  ConnectionLineType,
  type FinalConnectionState,
  ReactFlow,
  useConnection,
  useReactFlow,
  ViewportPortal,
} from '@xyflow/react';
import { Wrench } from 'lucide-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useCan } from '../../../common/account/account.ts';
import { contains, GRID, inflate } from '../../../common/drawing/geometry.ts';
import { THEME_COLOURS } from '../../../common/drawing/SceneSvg.tsx';
import { isTyping, keysOf } from '../../../common/keys.ts';
import { toolsUsing } from '../../../common/reach/users.ts';
import { layOut, type PlacedCard, type TopologyScene } from '../../../common/topology/layout.ts';
import { Stages } from '../../../common/topology/TopologySvg.tsx';
import { titleOfTopology, topologyOf } from '../../../common/topology/topology.ts';
import type { Specialist } from '../../../document/specialists.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { useScene } from '../../canvas/use-scene.ts';
import { useGraph, usePlace, useRun, useRunPrefix, useSession, useView } from '../../session/hooks.ts';
import { MAX_ZOOM, MIN_ZOOM } from '../../session/viewport.ts';
import { deleteOrder, deselectTool, openTool, putInOrder, selectTool } from './actions.ts';
import { OrderEdge, type OrderElement, orderElement } from './OrderEdge.tsx';
import { Refusals } from './Refusals.tsx';
import { type ToolElement, ToolNode, toolElement } from './ToolNode.tsx';
import { TopologyBar } from './TopologyBar.tsx';
import { toolRunsOf } from './tool-runs.ts';

const NODE_TYPES = { tool: ToolNode };
const EDGE_TYPES = { order: OrderEdge };

/** Draws a specialist's tools in their order, in place of the graph. */
export function TopologyCanvas({ specialist }: { specialist: Specialist }): ReactNode {
  const session = useSession();
  const graph = useGraph();
  // The palette and the search act on the graph around the specialist, so its scene is kept up to date.
  useScene(graph);
  const { root } = usePlace();
  const topology = useMemo(() => topologyOf({ root, graph }, specialist), [root, graph, specialist]);
  const scene = useMemo(() => layOut(topology), [topology]);

  const nodePath = useRunPrefix() + specialist.id;
  const { trace, cursor } = useRun();
  const runs = useMemo(
    () => toolRunsOf(trace.events.slice(0, cursor), nodePath, topology),
    [trace, cursor, nodePath, topology],
  );

  const focus = useView((view) => view.focus);
  const selected = scene.cards.find(({ type, name }) => type === focus?.type && name === focus.name);
  const lit = focus && toolsUsing(graph, specialist, focus);
  // An edge's id is its place in a list, so a selection is kept by what the edge joins.
  const [chosen, choose] = useState<{ id: string; from: string }>();
  const order = scene.orders.find(({ id, from }) => id === chosen?.id && from === chosen.from);

  const [isReady, setReady] = useState(false);
  const canvas = useViewportOf(scene, isReady);
  const canEdit = useCan('edit');
  const isWiring = useConnection(({ inProgress }) => inProgress);
  const cardOf = (key?: string): PlacedCard | undefined => scene.cards.find((card) => card.key === key);

  function select(card?: PlacedCard): void {
    choose(undefined);
    if (card) selectTool(session, card);
    else deselectTool(session);
  }

  function dropEdge(event: MouseEvent | TouchEvent, { fromNode }: FinalConnectionState): void {
    const point = session.viewport.graphPoint('changedTouches' in event ? event.changedTouches[0] : event);
    const [earlier, later] = [cardOf(fromNode?.id), scene.cards.find(({ box }) => contains(inflate(box, GRID), point))];
    if (earlier && later && earlier !== later) putInOrder(session, earlier, later);
  }

  function followFocus({ target }: FocusEvent<HTMLElement>): void {
    const id = target.matches(':focus-visible') ? target.dataset.id : undefined;
    const box = cardOf(id)?.box ?? scene.orders.find((one) => one.id === id)?.labelBox;
    if (box) session.viewport.bringIntoView(box);
  }

  /** Returns true if the key was handled. */
  function press({ nativeEvent, target, currentTarget }: KeyboardEvent<HTMLElement>): boolean {
    if (isTyping(nativeEvent)) return false;
    const keys = keysOf(nativeEvent);
    const id = (target as HTMLElement).dataset.id;
    const [card, edge] = [cardOf(id), scene.orders.find((one) => one.id === id)];
    const doomed = edge ?? (card ? undefined : order);
    if (keys === 'Escape') {
      session.viewport.focusCanvas(order?.to ?? card?.key);
      select();
    } else if (doomed && (keys === 'Delete' || keys === 'Backspace')) deleteOrder(session, doomed);
    else if (edge && (keys === 'Enter' || keys === ' ')) {
      choose(edge);
      requestAnimationFrame(() => currentTarget.querySelector<HTMLElement>('.order-form')?.focus());
    } else if (card && keys === 'Enter') openTool(session, card);
    else if (card && keys === ' ') select(card);
    else if (/^([ACE]|Delete|Backspace)$/.test(keys)) {
      // The bar has a tool's buttons only once the tool is selected.
      if (card && keys !== 'A') flushSync(() => select(card));
      currentTarget.querySelector<HTMLElement>(`[aria-keyshortcuts~="${keys}"]`)?.click();
    } else return false;
    return true;
  }

  const title = titleOfTopology(specialist);
  return (
    <section
      aria-label={title}
      className="flex h-full flex-col"
      onKeyDown={(event) => press(event) && event.preventDefault()}
    >
      <TopologyBar title={title} topology={topology} selected={topology.cards.get(selected?.key ?? '')} />
      <section
        ref={canvas}
        aria-label="Canvas"
        tabIndex={-1}
        className="canvas topology min-h-0 flex-1"
        data-ready={isReady}
        data-locked={!canEdit}
        data-wiring={isWiring}
        onFocus={followFocus}
      >
        <ReactFlow<ToolElement, OrderElement>
          nodes={scene.cards.map((card) =>
            toolElement({ card, run: runs.get(card.key), isLit: lit?.has(card.name) ?? false }, card === selected),
          )}
          edges={scene.orders.map((one) => orderElement(one, one === order))}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onInit={() => setReady(true)}
          onNodeClick={(_, { data }) => select(data.card)}
          onNodeDoubleClick={(_, { data }) => openTool(session, data.card)}
          onEdgeClick={(_, { data }) => choose(data?.order)}
          onPaneClick={() => select()}
          onConnectEnd={dropEdge}
          onMove={(event) => event && session.viewport.leaveFit()}
          connectionLineType={ConnectionLineType.SmoothStep}
          connectionDragThreshold={4}
          nodesDraggable={false}
          nodesConnectable={canEdit}
          connectOnClick={false}
          minZoom={MIN_ZOOM}
          maxZoom={MAX_ZOOM}
          panOnScroll
          zoomOnDoubleClick={false}
          selectionKeyCode={null}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          disableKeyboardA11y
        >
          <Background gap={3 * GRID} color="var(--color-line-strong)" />
          <ViewportPortal>
            <svg aria-hidden="true" className="pointer-events-none absolute -z-1 overflow-visible">
              <Stages scene={scene} colours={THEME_COLOURS} />
            </svg>
          </ViewportPortal>
        </ReactFlow>
        {scene.cards.length === 0 && (
          <div className="pointer-events-none absolute inset-0 grid place-items-center">
            <EmptyState icon={Wrench} title="No tools yet">
              The model can call only the tools that are added here.
            </EmptyState>
          </div>
        )}
      </section>
      {canEdit && scene.cards.length > 1 && scene.orders.length === 0 && (
        <p className="border-t bg-panel px-3 py-1.5 text-muted text-xs">
          To set an order, drag from the dot under a tool to one that may only come after it.
        </p>
      )}
      <Refusals runs={runs} />
    </section>
  );
}

/** Attaches the canvas to the session's viewport. An edit moves the cards, so the drawing is then fitted again. */
function useViewportOf(
  { extent: { x, y, width, height } }: TopologyScene,
  isReady: boolean,
): RefObject<HTMLElement | null> {
  const session = useSession();
  const element = useRef<HTMLElement>(null);
  const flow = useReactFlow();
  useLayoutEffect(() => {
    if (!isReady || !element.current) return undefined;
    return session.viewport.attach({ flow, element: element.current, extent: { x, y, width, height } });
  }, [session, flow, isReady, x, y, width, height]);
  // The card that was opened is gone, and the keyboard's focus with it.
  useEffect(() => {
    if (isReady && document.activeElement === document.body) session.viewport.focusCanvas();
  }, [session, isReady]);
  return element;
}
