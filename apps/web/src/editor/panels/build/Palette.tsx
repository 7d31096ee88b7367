import type { Kind } from '@interlock/shared';
import { StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { newNode } from '../../../document/new-node.ts';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { Section } from '../../../ui/Section.tsx';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { impliedExit, placeNode, placeNote } from '../../canvas/actions.ts';
import { hueStyle, KindIcon } from '../../canvas/KindIcon.tsx';
import { addableKinds, addPattern, PALETTE_ITEM } from '../../canvas/palette.ts';
import { PATTERN_NAMES, PATTERNS } from '../../canvas/patterns.ts';
import { useGraph, useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';

function add(session: Session, kind: Kind): void {
  placeNode(session, newNode(session.document.graph, kind, session.document.place), { exit: impliedExit(session) });
}

/** Lists what can be added. The user drags an item onto the canvas, or clicks it to put it into the path. */
export function Palette(): ReactNode {
  const session = useSession();
  return (
    <>
      <Kinds />
      <Section title="Patterns" collapsible>
        <ul className="-mx-1.5 -mt-1 -mb-1.5">
          {PATTERN_NAMES.map((name) => (
            <Item
              key={name}
              item={`pattern ${name}`}
              {...PATTERNS[name]}
              icon={<KindIcon kind={PATTERNS[name].kind} />}
              onAdd={() => addPattern(session, name, impliedExit(session))}
            />
          ))}
        </ul>
      </Section>
    </>
  );
}

function Kinds(): ReactNode {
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
  item: string;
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
          aria-label={item.startsWith('pattern ') ? `Pattern: ${title}` : `Add ${title}`}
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
