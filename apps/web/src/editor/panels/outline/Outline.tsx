import { CornerDownRight, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from '../../../common/drawing/cards.ts';
import { portLabel } from '../../../common/drawing/ports.ts';
import type { Scene } from '../../../common/drawing/scene.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { KindIcon } from '../../canvas/KindIcon.tsx';
import { useCanvas, useSession, useView } from '../../session/hooks.ts';

/** Lists the graph's nodes in the order of a run, so that it can be read and wired without the canvas. */
export function Outline(): ReactNode {
  const scene = useCanvas((canvas) => canvas.scene);
  if (!scene?.cards.size) return <EmptyState title="No nodes yet">Add one from the Build tab.</EmptyState>;
  return (
    <ol aria-label="Outline" className="p-1.5">
      {[...scene.cards.values()].map((card) => (
        <Entry key={card.id} card={card} scene={scene} />
      ))}
    </ol>
  );
}

function Entry({ card: { id, kind, title, summary, ports }, scene }: { card: Card; scene: Scene }): ReactNode {
  const session = useSession();
  const isSelected = useView(({ selection }) => selection.nodes.includes(id));
  return (
    <li>
      <button
        type="button"
        aria-current={isSelected}
        className="flex h-7 w-full items-center gap-1.5 rounded-md px-1.5 font-medium text-xs hover:bg-sunken aria-[current=true]:bg-accent-soft"
        onClick={() => {
          session.view.revealNode(id);
          session.view.showSidePanel('inspect');
        }}
      >
        <KindIcon kind={kind} />
        <span className="truncate">{title}</span>
        <span className="sr-only">
          , {KIND_INFO[kind].title}: {summary}
        </span>
      </button>
      <ul className="ml-4 empty:hidden">
        {ports.map(({ name, role }) => {
          const target = scene.cards.get(scene.outgoing.get(id)?.find(({ port }) => port === name)?.to ?? '');
          const Icon = role === 'loop' ? Undo2 : CornerDownRight;
          return (
            <li key={name}>
              <button
                type="button"
                className="flex h-6 w-full items-center gap-1.5 rounded-md px-1 text-2xs text-faint hover:bg-sunken"
                onClick={() => session.dialog.open({ type: 'node', exit: { from: id, port: name } })}
              >
                <Icon aria-hidden size={11} className="shrink-0" />
                <span className="sr-only">{title},</span> <span className="shrink-0">{portLabel(name)}</span>{' '}
                {target && <span className="sr-only">goes to</span>}{' '}
                <span className={target ? 'truncate text-ink' : 'truncate text-danger'}>
                  {target?.title ?? 'not connected'}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </li>
  );
}
