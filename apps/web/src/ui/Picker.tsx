import { Command } from 'cmdk';
import { ChevronDown, Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { cx } from './cx.ts';
import { useControl } from './Field.tsx';

export interface Choice {
  value: string;
  label?: string;
  detail?: string;
}

/** What can be made of the text typed: ways to create it, or why there are none. */
export type Creation = { label: string; detail?: string; create: () => void }[] | string;

export interface Choices {
  choices: Choice[];
  /** The placeholder and name of the search box. */
  search: string;
  /** Shown while there is nothing to choose and nothing typed. */
  empty: string;
  creation?: (name: string) => Creation;
}

interface PickerProps extends Choices {
  onPick: (value: string) => void;
  value?: string;
  placeholder?: string;
  'aria-label'?: string;
  /** A button to open it, in place of the box that shows the value. */
  trigger?: ReactElement;
}

const MOST_LISTED = 100;

/** A list to search and choose from, which can also create what is missing. */
export function Picker({
  value,
  placeholder = 'Choose…',
  trigger,
  onPick,
  'aria-label': label,
  ...choices
}: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const control = useControl(label);
  const shown = choices.choices.find((choice) => choice.value === value)?.label ?? value;
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        {trigger ?? (
          <button
            type="button"
            role="combobox"
            aria-expanded={open}
            aria-label={label}
            {...control}
            className="control flex items-center gap-1 pr-1.5 text-left"
          >
            <span className={cx('min-w-0 flex-1 truncate', !value && 'text-faint')}>{shown || placeholder}</span>
            <ChevronDown aria-hidden size={13} className="shrink-0 text-faint" />
          </button>
        )}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={choices.search}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className="popup w-(--radix-popover-trigger-width) min-w-64 overflow-hidden"
        >
          <ChoiceList
            {...choices}
            onPick={(picked) => {
              setOpen(false);
              onPick(picked);
            }}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function ChoiceList({ choices, search, empty, creation, onPick }: Choices & Pick<PickerProps, 'onPick'>): ReactNode {
  const [query, setQuery] = useState('');
  const name = query.trim();
  const isExact = (choice: Choice): boolean => choice.value === name;
  const matches = choices
    .filter(({ value, label = '' }) => `${value} ${label}`.toLowerCase().includes(name.toLowerCase()))
    .toSorted((a, b) => Number(isExact(b)) - Number(isExact(a)));
  const created = name === '' || choices.some(isExact) ? [] : (creation?.(name) ?? []);
  const ways = typeof created === 'string' ? [] : created;
  const nothing = typeof created === 'string' ? created : name === '' ? empty : 'Nothing matches.';
  const isBare = matches.length + ways.length === 0;

  return (
    <Command label={search} shouldFilter={false} loop>
      <Command.Input
        value={query}
        onValueChange={setQuery}
        placeholder={search}
        className="h-8 w-full border-line border-b px-3 outline-none"
      />
      <Command.List label="Choices" hidden={isBare} className="max-h-60 scroll-py-1 overflow-auto p-1">
        {matches.slice(0, MOST_LISTED).map(({ value, label = value, detail }) => (
          <Command.Item key={value} value={`pick ${value}`} onSelect={() => onPick(value)} className="popup-item">
            <span className="min-w-0 flex-1 truncate">{label}</span>
            <span className="max-w-1/2 truncate text-muted text-xs">{detail}</span>
          </Command.Item>
        ))}
        {ways.map(({ label, detail, create }) => (
          <Command.Item
            key={detail ?? label}
            value={`create ${detail}`}
            className="popup-item"
            onSelect={() => {
              create();
              onPick(name);
            }}
          >
            <Plus aria-hidden size={13} className="shrink-0 text-accent" />
            <span className="min-w-0 flex-1 truncate">{label}</span>
            <span className="text-muted text-xs">{detail}</span>
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="px-3 py-2 text-muted text-xs empty:hidden">
        {isBare ? nothing : matches.length > MOST_LISTED && `Type to search all ${matches.length}.`}
      </p>
    </Command>
  );
}
