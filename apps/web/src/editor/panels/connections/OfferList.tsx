import { type ReactNode, useState } from 'react';
import type { Offer } from '../../../document/import-tools/offers.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import { TextInput } from '../../../ui/TextInput.tsx';

const MOST_SHOWN = 200;

interface OfferListProps {
  offers: Offer[];
  /** The operations that the user has chosen. */
  chosen: string[];
  onChoose: (chosen: string[]) => void;
}

export function OfferList({ offers, chosen, onChoose }: OfferListProps): ReactNode {
  const [filter, setFilter] = useState('');
  const matching = offers.filter(({ operation, summary }) =>
    `${operation} ${summary}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const shown = matching.slice(0, MOST_SHOWN);
  const free = shown.filter(({ obstacle }) => !obstacle).map(({ operation }) => operation);
  const allChosen = free.length > 0 && free.every((operation) => chosen.includes(operation));
  const set = (operations: string[], on: boolean): void =>
    onChoose([...chosen.filter((operation) => !operations.includes(operation)), ...(on ? operations : [])]);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex gap-2">
        <TextInput aria-label="Filter tools" placeholder="Filter" value={filter} onChange={setFilter} />
        <Button disabled={free.length === 0} onClick={() => set(free, !allChosen)}>
          {allChosen ? 'Select none' : 'Select all'}
        </Button>
      </div>
      <ul aria-label="Tools on offer" className="divide-y rounded-lg border empty:hidden">
        {shown.map(({ operation, summary, effect, obstacle }) => (
          <li key={operation} className="px-2.5 py-1.5">
            <div className="flex items-center justify-between gap-2">
              <Checkbox
                label={<span className="font-medium wrap-anywhere">{operation}</span>}
                disabled={obstacle !== undefined}
                checked={!obstacle && chosen.includes(operation)}
                onChange={(on) => set([operation], on)}
              />
              <Badge tone={effect === 'irreversible' ? 'warn' : 'neutral'} icon={EFFECT_INFO[effect].icon}>
                {EFFECT_INFO[effect].title}
              </Badge>
            </div>
            <p className="truncate pl-5.5 text-faint text-xs">{obstacle ?? summary}</p>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p className="text-muted text-xs">No tool matches.</p>}
      {matching.length > shown.length && (
        <p className="text-muted text-xs">{matching.length - shown.length} more are not shown. Narrow the filter.</p>
      )}
    </div>
  );
}
