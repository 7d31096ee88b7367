import { Boxes, CircleAlert, CornerDownRight, type LucideIcon, Pin, SearchCheck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { EFFECT_INFO } from '../../ui/definitions.ts';
import { HUES } from '../drawing/cards.ts';
import { pathsOf } from '../drawing/geometry.ts';
import { type Colours, Lines } from '../drawing/SceneSvg.tsx';
import { SMALL_TEXT, TITLE_TEXT } from '../drawing/text.ts';
import { GUARD_ICONS } from '../reach/guard-icons.ts';
import { LABEL_PADDING, type PlacedCard, type PlacedOrder, TOOL, type TopologyScene } from './layout.ts';
import type { Detail } from './topology.ts';

const DETAIL_ICONS: Record<Detail['type'], LucideIcon> = {
  ...GUARD_ICONS,
  bound: Pin,
  'look-up': SearchCheck,
  undo: Undo2,
  elsewhere: CornerDownRight,
  fault: CircleAlert,
};

interface SceneProps {
  scene: TopologyScene;
  colours: Colours;
}

/** Draws a topology as plain SVG shapes. The canvas draws the same parts, each in an element of its own. */
export function TopologySvg({ scene, colours }: SceneProps): ReactNode {
  return (
    <>
      <Stages scene={scene} colours={colours} />
      {scene.orders.map((order) => (
        <OrderShape key={order.id} order={order} colours={colours} />
      ))}
      {scene.cards.map((card) => (
        <g key={card.key} transform={`translate(${card.box.x} ${card.box.y})`}>
          <ToolShape card={card} colours={colours} />
        </g>
      ))}
    </>
  );
}

/** Draws the numbers of the stages, and the frame around the tools that are in none. */
export function Stages({ scene: { stages, unordered }, colours }: SceneProps): ReactNode {
  return (
    <g fontSize={SMALL_TEXT} fill={colours.muted}>
      {[...stages.entries()].map(([index, { x, y }]) => (
        <g key={index}>
          <circle cx={x + 10} cy={y} r={10} fill="none" stroke={colours.border} />
          <text x={x + 10} y={y + 4} textAnchor="middle">
            {index + 1}
          </text>
        </g>
      ))}
      {unordered && (
        <>
          <rect {...unordered} rx={12} fill="none" stroke={colours.border} strokeDasharray="4 3" />
          <text x={unordered.x + 12} y={unordered.y + 18}>
            At any time
          </text>
        </>
      )}
    </g>
  );
}

export function OrderShape({ order, colours }: { order: PlacedOrder; colours: Colours }): ReactNode {
  const { points, labelBox, labelLines } = order;
  const { line, arrow } = pathsOf(points);
  return (
    <>
      <path d={line} fill="none" stroke={colours.wire} strokeWidth={1.5} />
      <path d={arrow} fill={colours.wire} />
      <rect {...labelBox} rx={4} fill={colours.card} />
      <Lines lines={labelLines} x={labelBox.x + LABEL_PADDING} y={labelBox.y} fill={colours.muted} />
    </>
  );
}

export function ToolShape({ card, colours }: { card: PlacedCard; colours: Colours }): ReactNode {
  const { box, type, effect, isListed, titleLines, rows } = card;
  const isIrreversible = effect === 'irreversible';
  const Icon = type === 'subgraph' ? Boxes : effect ? EFFECT_INFO[effect].icon : CircleAlert;
  return (
    <>
      <rect
        width={box.width}
        height={box.height}
        rx={isIrreversible ? 3 : 8}
        fill={isListed ? colours.card : 'none'}
        stroke={isIrreversible ? colours.ink : colours.border}
        strokeWidth={isIrreversible ? 2 : 1}
        strokeDasharray={isListed ? undefined : '4 3'}
      />
      <rect
        x={10}
        y={6}
        width={22}
        height={22}
        rx={6}
        fill={isIrreversible ? HUES.irreversible : colours[effect ?? 'read']}
      />
      <Icon x={14} y={10} size={14} color={isIrreversible ? 'white' : colours.ink} />
      <Lines lines={titleLines} x={TOOL.textLeft} y={9.5} fontSize={TITLE_TEXT} fontWeight={560} fill={colours.ink} />
      <g fontSize={SMALL_TEXT} fill={colours.muted}>
        <text
          x={box.width - 10}
          y={21.5}
          textAnchor="end"
          {...(isIrreversible && { fontWeight: 560, fill: colours.ink })}
        >
          {effect && EFFECT_INFO[effect].title}
        </text>
        {rows.map(({ type, y, lines }) => {
          const RowIcon = DETAIL_ICONS[type];
          return (
            <g key={y}>
              <RowIcon x={15} y={y + 2} size={12} color={type === 'fault' ? HUES.irreversible : colours.muted} />
              <Lines lines={lines} x={TOOL.textLeft} y={y} />
            </g>
          );
        })}
      </g>
    </>
  );
}
