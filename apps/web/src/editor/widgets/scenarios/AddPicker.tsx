import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { type Choice, Picker } from '../../../ui/Picker.tsx';

interface AddPickerProps {
  /** The words that follow "Add" on the button. */
  what: string;
  choices: Choice[];
  onPick: (value: string) => void;
}

/** A button that adds one of `choices` to a list. It is hidden while there is nothing left to add. */
export function AddPicker({ what, choices, onPick }: AddPickerProps): ReactNode {
  if (choices.length === 0) return null;
  const trigger = (
    <Button size="sm" variant="ghost" icon={Plus} className="self-start">
      Add {what}
    </Button>
  );
  return <Picker choices={choices} search="Search" empty="" onPick={onPick} trigger={trigger} />;
}
