import type { Kind } from '@interlock/shared';
import { StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { newNode } from '../../../document/new-node.ts';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { impliedExit, placeNode, placeNote } from '../../canvas/actions.ts';
import { hueStyle, KindIcon } from '../../canvas/KindIcon.tsx';
import { addableKinds, PALETTE_ITEM } from '../../canvas/palette.ts';
import { useGraph, useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';

function add(session: Session, kind: Kind): void {
  placeNode(session, newNode(session.document.graph, kind, session.document.place), { exit: impliedExit(session) });
}

/** Lists the kinds of node. The user drags one onto the canvas, or clicks it to insert it after the selected node. */
export function Palette(): ReactNode {
  const session = useSession();
  return (
    <ul aria-label="Add to the graph" className="grid grid-cols-2 border-b p-1.5">
      {addableKinds(useGraph()).map((kind) => (
        <Item
          key={kind}
          item={kind}
          {...KIND_INFO[kind]}
          icon={<KindIcon kind={kind} />}
          onAdd={() => add(session, kind)}
        />
      ))}
      <Item
        item="note"
        title="Note"
        hint="A remark on the canvas, with no effect on a run"
        icon={
          <span className="kind-tile size-5" style={hueStyle('#a16207')}>
            <StickyNote aria-hidden size={12} />
          </span>
        }
        onAdd={() => placeNote(session)}
      />
    </ul>
  );
}

interface ItemProps {
  item: Kind | 'note';
  title: string;
  hint: string;
  icon: ReactNode;
  onAdd: () => void;
}

function Item({ item, title, hint, icon, onAdd }: ItemProps): ReactNode {
  return (
    <li>
      <Tooltip content={hint} side="right">
        <button
          type="button"
          draggable
          aria-label={`Add ${title}`}
          className="flex h-7 w-full items-center gap-1.5 rounded-md px-1.5 text-xs hover:bg-sunken"
          onClick={onAdd}
          onDragStart={({ dataTransfer }) => dataTransfer.setData(PALETTE_ITEM, item)}
        >
          {icon}
          <span className="truncate">{title}</span>
        </button>
      </Tooltip>
    </li>
  );
}
