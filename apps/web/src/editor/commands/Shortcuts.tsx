import type { ReactNode } from 'react';
import { keysLabel } from '../../common/keys.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useSession } from '../session/hooks.ts';
import { COMMAND_GROUPS } from './commands.ts';

type Row = [what: string, keys: string];

/** These shortcuts are not commands, because they depend on the focus, the pointer or the clipboard. */
const GESTURES: Record<string, Row[]> = {
  'On a card': [
    ['Next card', 'Tab'],
    ['Edit in the inspector', 'Enter'],
    ['Back to the canvas', 'Esc'],
    ['Add to the selection', 'Space'],
    ['Move (further with Shift)', 'Arrows'],
    ['Copy', 'Mod+C'],
    ['Cut', 'Mod+X'],
    ['Paste nodes or a graph', 'Mod+V'],
  ],
  'With the pointer': [
    ['Add a node here', 'Double-click'],
    ['Open the menu here', 'Right-click'],
    ['Select an area', 'Shift+drag'],
    ['Pan', 'Drag or scroll'],
    ['Zoom', 'Mod+scroll'],
  ],
};

export function Shortcuts(): ReactNode {
  const session = useSession();
  const commands = Object.entries(COMMAND_GROUPS).map(([heading, group]): [string, Row[]] => [
    heading,
    Object.values(group).flatMap(({ title, keys }): Row[] => (keys?.[0] ? [[title, keys[0]]] : [])),
  ]);
  return (
    <Dialog wide title="Keyboard shortcuts" onClose={session.dialog.close}>
      <div className="columns-3 gap-6">
        {[...commands, ...Object.entries(GESTURES)]
          .filter(([, rows]) => rows.length > 0)
          .map(([heading, rows]) => (
            <section key={heading} className="mb-4 break-inside-avoid">
              <h3 className="mb-1 font-semibold text-xs">{heading}</h3>
              <dl>
                {rows.map(([what, keys]) => (
                  <div key={what} className="flex min-h-6 items-center justify-between gap-2 text-muted text-xs">
                    <dt>{what}</dt>
                    <dd className="flex">
                      <kbd className="key">{keysLabel(keys)}</kbd>
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
      </div>
    </Dialog>
  );
}
