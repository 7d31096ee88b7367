import { Command } from 'cmdk';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { cx } from '../../ui/cx.ts';
import { useSession } from '../session/hooks.ts';
import { clearSpot, selectionBox } from './clear-spot.ts';

export interface Choice {
  id: string;
  title: string;
  icon?: ReactNode;
  hint?: string;
  /** Further text that a search matches. */
  keywords?: string;
  shortcut?: string;
  onChoose: () => void;
}

interface PickerProps {
  title: string;
  /** Maps each heading to the choices under it. */
  groups: Record<string, Choice[]>;
  /** Opens the picker beside the path, for a choice that is made by looking at it. */
  aside?: boolean;
}

const MOST_PER_GROUP = 60;
const ASIDE = { width: 384, height: 408 };

/**
 * Ranks a match, where lower is better: the whole title, its start, a part of it, then other text. No match is
 * undefined.
 */
function rankOf({ title, hint = '', keywords = '' }: Choice, query: string): number | undefined {
  const name = title.toLowerCase();
  const all = `${name} ${hint} ${keywords}`.toLowerCase();
  if (!query.split(/\s+/).every((word) => all.includes(word))) return undefined;
  return name === query ? 0 : name.startsWith(query) ? 1 : name.includes(query) ? 2 : 3;
}

function matching(groups: PickerProps['groups'], query: string): { heading: string; choices: Choice[] }[] {
  return Object.entries(groups)
    .flatMap(([heading, all]) => {
      const ranked = all.flatMap((choice) => {
        const rank = rankOf(choice, query);
        return rank === undefined ? [] : [{ choice, rank }];
      });
      const [best] = ranked.sort((a, b) => a.rank - b.rank);
      return best
        ? [{ heading, rank: best.rank, choices: ranked.slice(0, MOST_PER_GROUP).map(({ choice }) => choice) }]
        : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

/** A dialog with a searchable list of choices. */
export function Picker({ title, groups, aside }: PickerProps): ReactNode {
  const session = useSession();
  const [query, setQuery] = useState('');
  const [opener] = useState(document.activeElement);
  const [spot] = useState(() => {
    const { x, y, width } = selectionBox(session);
    return aside ? clearSpot(session, { x: x + width, y: y - ASIDE.height / 3, ...ASIDE }) : undefined;
  });
  const found = matching(groups, query.trim().toLowerCase());

  // The focus is restored before a choice acts, so that the choice can move it elsewhere.
  function close(then?: () => void): void {
    flushSync(session.dialog.close);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    then?.();
  }

  return (
    <Dialog.Root open onOpenChange={() => close()}>
      <Dialog.Portal>
        <Dialog.Overlay className={cx('fixed inset-0 z-40', !aside && 'bg-black/15')} />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
          className={cx(
            'popup fixed overflow-hidden rounded-xl',
            !aside && 'top-[14vh] left-1/2 w-[min(32rem,calc(100vw-2rem))] -translate-x-1/2',
          )}
          style={spot && { left: spot.x, top: spot.y, width: ASIDE.width }}
        >
          <Command label={title} shouldFilter={false} loop vimBindings={false}>
            <Dialog.Title className="truncate px-3 pt-2.5 font-medium text-muted text-xs">{title}</Dialog.Title>
            <Command.Input
              value={query}
              onValueChange={setQuery}
              placeholder="Type to search"
              className="h-9 w-full border-b px-3 text-[15px] outline-none"
            />
            <Command.List
              className={cx('scroll-py-8 overflow-y-auto p-1.5', aside ? 'max-h-86' : 'max-h-[min(28rem,60vh)]')}
            >
              {found.map(({ heading, choices }) => (
                <Command.Group
                  key={heading}
                  heading={<span className="block px-2 pt-1.5 pb-1 text-2xs text-faint">{heading}</span>}
                >
                  {choices.map(({ id, title, icon, hint, shortcut, onChoose }) => (
                    <Command.Item
                      key={id}
                      value={`${heading} ${id}`}
                      onSelect={() => close(onChoose)}
                      className="popup-item"
                    >
                      <span className="grid size-5 shrink-0 place-items-center text-muted">{icon}</span>
                      <span className="max-w-[60%] shrink-0 truncate">{title}</span>
                      <span className="min-w-0 flex-1 truncate text-muted text-xs">{hint}</span>
                      {shortcut && <kbd className="key">{shortcut}</kbd>}
                    </Command.Item>
                  ))}
                </Command.Group>
              ))}
            </Command.List>
            {found.length === 0 && (
              <p role="status" className="pb-6 pt-3 text-center text-muted">
                Nothing matches. Try fewer words.
              </p>
            )}
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
