import type { Point } from '@interlock/shared';
import { Handle, type NodeProps, Position, useConnection } from '@xyflow/react';
import { Network } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode, useContext } from 'react';
import type { Card } from '../../common/drawing/cards.ts';
import { type CardPort, portLabel } from '../../common/drawing/ports.ts';
import { edgeId } from '../../document/edges.ts';
import { useCoverage, useRun, useRunPrefix, useSession, useView } from '../session/hooks.ts';
import type { NodeRun } from '../session/run-overlay.ts';
import type { Session } from '../session/session.ts';
import { ProblemBadge } from './CardBadges.tsx';
import { CardFace } from './CardFace.tsx';
import type { CardElement } from './elements.ts';
import { FOLDED } from './folded-ports.ts';
import { OverlaysContext } from './overlays.ts';
import { enterSpecialist } from './specialists.ts';

const NOT_TAKEN: NodeRun = { state: 'not-taken', visits: 0, ports: [] };

export const CardNode = memo(function CardNode({
  data: { card, foldedAt },
  selected,
  dragging,
}: NodeProps<CardElement>): ReactNode {
  const session = useSession();
  const { id } = card;
  const nodePath = useRunPrefix() + id;
  const { CardBadges, CardMarks } = useContext(OverlaysContext);
  const run = useRun(({ overlay }) => overlay.nodes.get(nodePath) ?? (overlay.ended ? NOT_TAKEN : undefined));
  const coverage = useCoverage('entered', nodePath);
  const isAlone = useView(({ selection }) => selection.nodes.length === 1);
  const isWiring = useConnection(({ fromNode }) => fromNode?.id === id);
  return (
    <CardFace
      card={card}
      run={run}
      coverage={coverage}
      onPortClick={(port, event) => clickPort(session, id, port, event)}
      badges={
        <>
          {CardBadges && <CardBadges id={id} />}
          <ProblemBadge id={id} />
          {card.kind === 'specialist' && (selected || card.chips.length > 0) && <OpenTools card={card} />}
        </>
      }
    >
      {CardMarks && <CardMarks nodePath={nodePath} />}
      {((selected && isAlone && !dragging) || isWiring) && <FoldedPorts card={card} at={foldedAt} />}
    </CardFace>
  );
});

function OpenTools({ card: { id, title } }: { card: Card }): ReactNode {
  const session = useSession();
  return (
    <button
      type="button"
      // The card itself is the stop for Tab, and E opens it.
      tabIndex={-1}
      aria-label={`Open the tools of ${title}`}
      className="card-badge nodrag order-first px-1.5! hover:brightness-110"
      onClick={(event) => {
        event.stopPropagation();
        enterSpecialist(session, id);
      }}
    >
      <Network aria-hidden size={11} />
      Tools
    </button>
  );
}

function pickTarget(session: Session, from: string, port: string): void {
  session.dialog.open({ type: 'node', exit: { from, port } });
}

/** A click on a wired port selects its edge, which is the way to pick one of several ports that share a line. */
function clickPort(session: Session, from: string, { name, role }: CardPort, event: MouseEvent): void {
  if (role === 'open') pickTarget(session, from, name);
  else {
    event.stopPropagation();
    // The press gave the card the focus, and keys would act on the card.
    event.currentTarget.closest<HTMLElement>('.canvas')?.focus({ preventScroll: true });
    session.view.select({ nodes: [], edges: [edgeId({ from, port: name })] });
  }
}

function FoldedPorts({ card: { id, folded }, at }: { card: Card; at: Point }): ReactNode {
  const session = useSession();
  if (folded.length === 0) return null;
  return (
    <div className="card-folded" style={{ left: at.x, top: at.y, width: FOLDED.width, padding: FOLDED.padding }}>
      {folded.map((name) => (
        <Handle
          key={name}
          id={name}
          type="source"
          position={Position.Right}
          style={{ height: FOLDED.row }}
          onClick={() => pickTarget(session, id, name)}
        >
          {portLabel(name)}
        </Handle>
      ))}
    </div>
  );
}
