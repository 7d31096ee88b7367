import { Command } from 'cmdk';
import { Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { cloneElement, type ReactNode, useState } from 'react';
import type { Trigger } from './LazyPopup.tsx';
import type { Choice, Choices } from './Picker.tsx';

const MOST_LISTED = 100;

interface ListProps extends Choices {
  onPick: (value: string) => void;
}

export function OpenedPicker({ trigger, onPick, ...choices }: ListProps & { trigger: Trigger }): ReactNode {
  const [open, setOpen] = useState(true);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{cloneElement(trigger, { 'aria-expanded': open })}</Popover.Trigger>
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

function ChoiceList({ choices, search, empty, creation, onPick }: ListProps): ReactNode {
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
            <span className="min-w-0 flex-1 truncate">
              {label}
              {label.toLowerCase() !== value && <code className="ml-1.5 text-2xs text-muted"> {value}</code>}
            </span>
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
