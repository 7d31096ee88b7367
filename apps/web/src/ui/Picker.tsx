import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from './cx.ts';
import { useControl } from './Field.tsx';
import { LazyPopup, type Trigger } from './LazyPopup.tsx';
import { preloadable } from './on-demand.tsx';

const loadPicker = preloadable(async () => (await import('./OpenedPicker.tsx')).OpenedPicker);

export interface Choice {
  value: string;
  label?: string;
  detail?: string;
}

/** The ways to create something from the typed text, or a message that says why there are none. */
export type Creation = { label: string; detail?: string; create: () => void }[] | string;

export interface Choices {
  choices: Choice[];
  /** The placeholder and name of the search box. */
  search: string;
  /** The message to show while there are no choices and nothing is typed. */
  empty: string;
  creation?: (name: string) => Creation;
}

interface PickerProps extends Choices {
  onPick: (value: string) => void;
  value?: string;
  placeholder?: string;
  'aria-label'?: string;
  /** A button that opens the list, in place of the usual box that shows the value. */
  trigger?: Trigger;
}

/** A searchable list of choices, which can also offer to create one that is missing. */
export function Picker({
  value,
  placeholder = 'Choose…',
  trigger,
  onPick,
  'aria-label': label,
  ...choices
}: PickerProps): ReactNode {
  const control = useControl(label);
  const shown = choices.choices.find((choice) => choice.value === value)?.label ?? value;
  const box = (
    <button
      type="button"
      role="combobox"
      aria-expanded={false}
      aria-label={label}
      {...control}
      className="control flex items-center gap-1 pr-1.5 text-left"
    >
      <span className={cx('min-w-0 flex-1 truncate', !value && 'text-faint')}>{shown || placeholder}</span>
      <ChevronDown aria-hidden size={13} className="shrink-0 text-faint" />
    </button>
  );
  return <LazyPopup popup="dialog" load={loadPicker} props={{ ...choices, onPick, trigger: trigger ?? box }} />;
}
