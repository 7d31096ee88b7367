import { titleOfField, titleOfTool } from '@interlock/shared';
import { type Edge, type EdgeProps, EdgeToolbar } from '@xyflow/react';
import { SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockedUnlessAllowed } from '../../../common/account/Allowed.tsx';
import { pathsOf } from '../../../common/drawing/geometry.ts';
import { THEME_COLOURS } from '../../../common/drawing/SceneSvg.tsx';
import type { PlacedOrder } from '../../../common/topology/layout.ts';
import { OrderShape } from '../../../common/topology/TopologySvg.tsx';
import { ANY_CALL } from '../../../common/topology/topology.ts';
import { setSame, sharedArguments } from '../../../document/requires.ts';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { useGraph, useSession } from '../../session/hooks.ts';
import { deleteOrder, selectTool } from './actions.ts';

export type OrderElement = Edge<{ order: PlacedOrder }, 'order'>;

const COLOURS = { ...THEME_COLOURS, wire: 'currentColor' };

const sentenceOf = ({ tool, earlier }: PlacedOrder): string =>
  `${titleOfTool(tool)} only after ${titleOfTool(earlier)}`;

export function orderElement(order: PlacedOrder, selected: boolean): OrderElement {
  const { id, from: source, to: target, label } = order;
  const ariaLabel = `${sentenceOf(order)}, ${label}`;
  return {
    id,
    type: 'order',
    source,
    sourceHandle: 'then',
    target,
    targetHandle: 'in',
    data: { order },
    selected,
    ariaLabel,
  };
}

export function OrderEdge({ id, data, selected }: EdgeProps<OrderElement>): ReactNode {
  if (!data) return null;
  const { order } = data;
  const { x, y, width } = order.labelBox;
  return (
    <g className="order">
      <path className="wire-reach" d={pathsOf(order.points).line} />
      <OrderShape order={order} colours={COLOURS} />
      {selected && (
        <EdgeToolbar
          edgeId={id}
          x={x + width + 8}
          y={y + 8}
          alignX="left"
          isVisible
          className="nopan"
          style={{ zIndex: 2000 }}
        >
          <OrderForm order={order} />
        </EdgeToolbar>
      )}
    </g>
  );
}

function OrderForm({ order }: { order: PlacedOrder }): ReactNode {
  const session = useSession();
  const { same, earlier, tool } = order;
  // An argument that a tool has lost is listed too, so that it can be unticked.
  const names = [...new Set([...sharedArguments(useGraph(), earlier, tool), ...same])];
  const toggle = (name: string, isOn: boolean): void => {
    const chosen = names.filter((other) => (other === name ? isOn : same.includes(other)));
    session.document.edit((graph) => setSame(graph, order, chosen));
  };
  return (
    <section
      aria-label={sentenceOf(order)}
      tabIndex={-1}
      className="order-form popup pointer-events-auto w-60 cursor-auto p-3 outline-none"
    >
      <LockedUnlessAllowed to="edit">
        <div className="flex flex-col items-start gap-1">
          <h3 className="font-semibold text-xs wrap-anywhere">{sentenceOf(order)}</h3>
          {names.map((name) => (
            <Checkbox
              key={name}
              label={`Same ${titleOfField(name)}`}
              checked={same.includes(name)}
              onChange={(isOn) => toggle(name, isOn)}
            />
          ))}
          <p className="text-faint text-xs">
            {names.length === 0 && 'They have no argument in common. '}
            {order.label === ANY_CALL && `Any successful call of ${titleOfTool(earlier)} will do. `}
            This holds wherever the tool is called.
          </p>
          <Button
            size="sm"
            icon={SlidersHorizontal}
            className="mt-1"
            onClick={() => selectTool(session, { type: 'tool', name: tool })}
          >
            Age and condition…
          </Button>
          <Button size="sm" icon={Trash2} onClick={() => deleteOrder(session, order)}>
            Delete the edge
          </Button>
        </div>
      </LockedUnlessAllowed>
    </section>
  );
}
