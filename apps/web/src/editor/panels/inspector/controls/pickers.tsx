import { Plus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { type Choices, Picker } from '../../../../ui/Picker.tsx';
import { type Bound, FieldAt } from './basic.tsx';
import { without } from './choices.ts';

export function PickerControl({ slot, from, ...labels }: Bound<string> & { from: Choices }): ReactNode {
  return (
    <FieldAt path={slot.path} {...labels}>
      <Picker {...from} value={slot.value} onPick={slot.set} />
    </FieldAt>
  );
}

interface AddPickerProps {
  noun: string;
  from: Choices;
  onPick: (value: string) => void;
}

/** An "Add" button that opens a picker. */
export function AddPicker({ noun, from, onPick }: AddPickerProps): ReactNode {
  const trigger = (
    <Button size="sm" variant="ghost" icon={Plus} className="-ml-1.5 self-start">
      Add {noun}
    </Button>
  );
  return <Picker {...from} trigger={trigger} onPick={onPick} />;
}

/** Edits a list of names, showing each as a chip. */
export function ChipsControl({ slot, from, ...labels }: Bound<string[]> & { from: Choices }): ReactNode {
  const add = useRef<HTMLButtonElement>(null);
  const trigger = (
    <Button
      ref={add}
      size="sm"
      variant="ghost"
      icon={Plus}
      aria-label={`Add to ${labels.label}`}
      className="h-5.5 px-1.5"
    >
      Add
    </Button>
  );
  return (
    <FieldAt path={slot.path} {...labels}>
      <div className="flex min-h-7 flex-wrap items-center gap-1 rounded-md border border-line-strong bg-raised p-0.5">
        {[...new Set(slot.value)].map((name) => {
          const shown = from.choices.find(({ value }) => value === name)?.label ?? name;
          return (
            <span key={name} className="flex h-5.5 min-w-0 items-center rounded bg-sunken pl-1.5 text-xs">
              <span className="truncate">{shown}</span>
              <button
                type="button"
                aria-label={`Remove ${shown} from ${labels.label}`}
                className="grid size-5.5 shrink-0 place-items-center rounded text-muted hover:text-ink"
                onClick={() => {
                  add.current?.focus();
                  slot.update((names) => names.filter((other) => other !== name));
                }}
              >
                <X aria-hidden size={12} />
              </button>
            </span>
          );
        })}
        <Picker
          {...without(from, slot.value)}
          trigger={trigger}
          onPick={(name) => slot.update((names) => [...names, name])}
        />
      </div>
    </FieldAt>
  );
}
