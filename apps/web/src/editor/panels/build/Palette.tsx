import { type GraphDocument, KINDS, type Kind } from '@interlock/shared';
import { StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { newNode } from '../../../document/new-node.ts';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { impliedExit, placeNode, placeNote } from '../../canvas/actions.ts';
import { PALETTE_ITEM } from '../../canvas/gestures.ts';
import { hueStyle, KindIcon } from '../../canvas/KindIcon.tsx';
import { currentGraph, currentPlace, useGraph } from '../../session/document.ts';

/** The most used come first; a kind that is not listed comes last. */
const FIRST: Kind[] = [
  'start',
  'tool',
  'router',
  'interrupt',
  'end',
  'specialist',
  'classifier',
  'fanout',
  'join',
  'foreach',
  'loop',
];

/** Every kind, but a start only while the graph lacks one. */
export function addableKinds({ nodes }: GraphDocument): Kind[] {
  const hasStart = nodes.some(({ kind }) => kind === 'start');
  return [...new Set([...FIRST, ...KINDS])].filter((kind) => kind !== 'start' || !hasStart);
}

function add(kind: Kind): void {
  placeNode(newNode(currentGraph(), kind, currentPlace()), { exit: kind === 'start' ? undefined : impliedExit() });
}

/** An item is dragged to its place, or clicked to go after the selected node. */
export function Palette(): ReactNode {
  return (
    <ul aria-label="Add to the graph" className="grid grid-cols-2 border-b p-1.5">
      {addableKinds(useGraph()).map((kind) => (
        <Item key={kind} item={kind} {...KIND_INFO[kind]} icon={<KindIcon kind={kind} />} onAdd={() => add(kind)} />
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
        onAdd={() => placeNote()}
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
