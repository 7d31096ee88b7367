import type { Point } from '@interlock/shared';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { keysLabel } from '../../common/keys.ts';
import type { MenuItem } from '../../ui/Menu.tsx';
import { MenuItems } from '../../ui/OpenedMenu.tsx';
import { hasSelection, placeNote } from '../canvas/actions.ts';
import { useSession } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { clearSpot, selectionBox } from './clear-spot.ts';
import { isAvailable } from './command.ts';
import { COMMANDS, type CommandName } from './commands.ts';

const [WIDTH, ITEM_HEIGHT, GAP] = [264, 28, 9];

const SHORT_TITLES: Partial<Record<CommandName, string>> = {
  enter: 'Go inside',
  leave: 'Go back out',
  delete: 'Delete',
};

/** The commands for what is selected, in groups. Those that do not apply are left out afterwards. */
function groupsFor(session: Session): CommandName[][] {
  if (!hasSelection(session)) return [['add', 'note', 'paste'], ['selectAll', 'tidy', 'fit'], ['leave']];
  const { nodes, edges } = session.view.state.selection;
  if (nodes.length === 0) return [edges.length === 1 ? ['add'] : ['copy', 'duplicate'], ['delete']];
  return [
    nodes.length === 1 ? ['enter', 'add', 'connect'] : [],
    ['copy', 'duplicate'],
    ['alignLeft', 'alignTop', 'makeSubgraph'],
    ['delete'],
  ];
}

/** The menu for the selection, or for the empty canvas. `pointer` is where in the window it was asked for. */
export function CanvasMenu({ pointer }: { pointer?: Point }): ReactNode {
  const session = useSession();
  const close = (): void => {
    flushSync(session.dialog.close);
    session.viewport.focusCanvas(session.view.state.selection.nodes[0]);
  };

  // Radix also reports a close after an item has run, by when that item may have opened a dialog.
  const dismiss = (): unknown => session.dialog.state.shown?.type === 'menu' && session.dialog.close();

  function run(name: CommandName): void {
    const at = pointer && session.viewport.graphPoint({ clientX: pointer.x, clientY: pointer.y });
    flushSync(session.dialog.close);
    // A dialog gives the focus back to where it was when the dialog opened.
    document.querySelector<HTMLElement>('.canvas')?.focus({ preventScroll: true });
    if (name === 'note') placeNote(session, at);
    else if (name === 'add' && at && !hasSelection(session)) session.dialog.open({ type: 'node', at });
    else COMMANDS[name].run(session);
  }

  const [{ items, spot }] = useState(() => {
    const groups = groupsFor(session)
      .map((names) => names.filter((name) => isAvailable(session, COMMANDS[name])))
      .filter((names) => names.length > 0);
    const items = groups.flatMap((names, group) =>
      names.map((name, index): MenuItem => {
        const { title, icon, keys, browserKeys } = COMMANDS[name];
        return {
          label: SHORT_TITLES[name] ?? title,
          icon,
          shortcut: keysLabel(keys?.[0] ?? browserKeys),
          danger: name === 'delete',
          separated: group > 0 && index === 0,
          onSelect: () => run(name),
        };
      }),
    );
    const box = selectionBox(session);
    const height = items.length * ITEM_HEIGHT + groups.length * GAP;
    return {
      items,
      spot: clearSpot(session, { ...(pointer ?? { x: box.x + box.width, y: box.y }), width: WIDTH, height }),
    };
  });

  return (
    <DropdownMenu.Root modal={false} open={items.length > 0} onOpenChange={dismiss}>
      <DropdownMenu.Trigger aria-hidden tabIndex={-1} className="fixed size-0" style={{ left: spot.x, top: spot.y }} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          aria-label="Canvas"
          aria-labelledby={undefined}
          align="start"
          avoidCollisions={false}
          className="popup p-1 outline-none"
          style={{ width: WIDTH }}
          onEscapeKeyDown={close}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <MenuItems items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
