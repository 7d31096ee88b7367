import type { Point } from '@interlock/shared';
import type { ELK, ElkNode } from 'elkjs/lib/elk-api.js';
import { CARD_GAP, ROW_PITCH, SPINE, snap } from '../drawing/geometry.ts';
import type { Positions, Sketch } from '../drawing/scene.ts';
import { COLUMN_GAP, wrapIntoColumns } from './columns.ts';

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.separateConnectedComponents': 'false',
  'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.considerModelOrder.strategy': 'PREFER_EDGES',
  'elk.spacing.nodeNode': String(CARD_GAP),
  'elk.spacing.edgeNode': '24',
  'elk.spacing.edgeEdge': '8',
};
/** The placement that makes main paths straightest takes too long on a column of more nodes than this. */
const MOST_FOR_SIMPLEX = 150;
const STRAIGHTNESS = { trunk: 1000, main: 20, side: 2, quiet: 1, loop: 0 };

/** The nodes that main edges lead through from the start. */
function trunkOf({ nodes, outgoing }: Sketch): Set<string> {
  const trunk = new Set([...nodes.values()].filter(({ kind }) => kind === 'start').map(({ id }) => id));
  for (const id of trunk) for (const { role, to } of outgoing.get(id) ?? []) if (role === 'main') trunk.add(to);
  return trunk;
}

/** Rows from top to bottom, wrapped into columns. Edges are routed afterwards, as they are after any move. */
export async function arrange(sketch: Sketch, elk: Pick<ELK, 'layout'>): Promise<Positions> {
  const positions = new Map<string, Point>();
  const trunk = trunkOf(sketch);
  let left = 0;
  for (const ids of wrapIntoColumns(sketch)) {
    const { children = [] } = await elk.layout(columnGraph(ids, sketch, trunk));
    const placed = children.map(({ x = 0, y = 0, width = 0 }) => ({ x, y, width }));
    const rows = [...new Set(placed.map(({ y }) => y))].sort((a, b) => a - b);
    const shift = left - Math.min(...placed.map(({ x }) => x));
    for (const [index, { x, y }] of placed.entries()) {
      positions.set(ids[index] ?? '', { x: snap(x + shift), y: rows.indexOf(y) * ROW_PITCH });
    }
    left = snap(Math.max(...placed.map(({ x, width }) => x + width)) + shift + COLUMN_GAP);
  }
  return positions;
}

/** ELK is given numbers for ids, since a draft's names may be empty or clash. */
function columnGraph(ids: string[], { cards, links }: Sketch, trunk: Set<string>): ElkNode {
  const numbers = new Map(ids.map((id, index) => [id, index]));
  const column = ids.flatMap((id) => cards.get(id) ?? []);
  const portId = (id: string, port: string): string =>
    `${numbers.get(id)}.${cards.get(id)?.ports.findIndex(({ name }) => name === port)}`;
  const port = (id: string, x: number, y: number): NonNullable<ElkNode['ports']>[number] => ({
    id,
    x,
    y,
    width: 0,
    height: 0,
    layoutOptions: { 'elk.port.side': y ? 'SOUTH' : 'NORTH' },
  });
  return {
    id: 'column',
    layoutOptions:
      ids.length > MOST_FOR_SIMPLEX ? { ...OPTIONS, 'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF' } : OPTIONS,
    children: column.map(({ id, width, height, ports }, index) => ({
      id: `${index}`,
      width,
      height,
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
      ports: [port(`${index}.in`, SPINE, 0), ...ports.map(({ name, x }) => port(portId(id, name), x, height))],
    })),
    edges: links
      .filter(({ from, to, role }) => role !== 'loop' && numbers.has(from) && numbers.has(to))
      .map(({ from, port: name, to, role }, index) => ({
        id: `edge${index}`,
        sources: [portId(from, name)],
        targets: [`${numbers.get(to)}.in`],
        layoutOptions: {
          'elk.layered.priority.straightness': String(
            STRAIGHTNESS[role === 'main' && trunk.has(from) ? 'trunk' : role],
          ),
        },
      })),
  };
}
