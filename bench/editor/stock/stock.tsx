// What `npm run bench -- editor` compares the canvas with: React Flow with its defaults, used as its guide shows, drawing
// the editor's own cards at the same places. The benchmark hands it a graph by calling `show`.
import './stock.css';
import '@xyflow/react/dist/style.css';
import '../../../apps/web/src/editor/canvas/card.css';
import type { GraphDocument } from '@interlock/shared';
import {
  Background,
  type Edge,
  MarkerType,
  type Node,
  type NodeProps,
  ReactFlow,
  useEdgesState,
  useNodesState,
  type Viewport,
} from '@xyflow/react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import type { Card } from '../../../apps/web/src/common/drawing/cards.ts';
import { positionsOf } from '../../../apps/web/src/common/drawing/place.ts';
import { sketchOf } from '../../../apps/web/src/common/drawing/sketch.ts';
import { CardFace } from '../../../apps/web/src/editor/canvas/CardFace.tsx';
import type { NodeRun } from '../../../apps/web/src/editor/session/run-overlay.ts';

type StockNode = Node<{ card: Card; run?: NodeRun }>;

interface Setting {
  graph: GraphDocument;
  size: { width: number; height: number };
  viewport: Viewport;
  /** The nodes of a run. The key `.` lights the next one, and `<` clears them all. */
  path: string[];
}

const DONE: NodeRun = { state: 'done', visits: 1, ports: [] };
const TAKEN = { stroke: 'var(--color-accent)', strokeWidth: 2.5 };
const NODE_TYPES = { card: memo(({ data }: NodeProps<StockNode>) => <CardFace card={data.card} run={data.run} />) };

function elementsOf(graph: GraphDocument): { nodes: StockNode[]; edges: Edge[] } {
  const sketch = sketchOf(graph);
  const positions = positionsOf(graph, sketch);
  return {
    nodes: [...sketch.cards.values()].map((card) => {
      const { id, width, height } = card;
      return {
        id,
        type: 'card',
        data: { card },
        position: positions.get(id) ?? { x: 0, y: 0 },
        style: { width, height },
      };
    }),
    edges: sketch.links.map(({ id, from, port, to }) => ({
      id,
      type: 'smoothstep',
      source: from,
      sourceHandle: port,
      target: to,
      targetHandle: 'top',
      markerEnd: { type: MarkerType.ArrowClosed },
    })),
  };
}

function Stock({ size, viewport, path, ...initial }: Setting & ReturnType<typeof elementsOf>): ReactNode {
  const [nodes, setNodes, onNodesChange] = useNodesState(initial.nodes);
  const [edges, setEdges, onEdgesChange] = useEdgesState(initial.edges);
  const lit = useRef(0);
  useEffect(() => {
    function light({ key }: KeyboardEvent): void {
      if (key === '.') {
        const id = path[lit.current++];
        setNodes((all) => all.map((node) => (node.id === id ? { ...node, data: { ...node.data, run: DONE } } : node)));
        setEdges((all) => all.map((edge) => (edge.target === id ? { ...edge, style: TAKEN } : edge)));
      } else if (key === '<') {
        lit.current = 0;
        setNodes((all) => all.map((node) => (node.data.run ? { ...node, data: { card: node.data.card } } : node)));
        setEdges((all) => all.map((edge) => (edge.style ? { ...edge, style: undefined } : edge)));
      }
    }
    window.addEventListener('keydown', light);
    return () => window.removeEventListener('keydown', light);
  }, [path, setNodes, setEdges]);
  return (
    <div style={size}>
      <ReactFlow
        {...{ nodes, edges, onNodesChange, onEdgesChange }}
        nodeTypes={NODE_TYPES}
        defaultViewport={viewport}
        minZoom={0.02}
      >
        <Background />
      </ReactFlow>
    </div>
  );
}

function show(setting: Setting): void {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<Stock {...setting} {...elementsOf(setting.graph)} />);
}

Object.assign(window, { show });
