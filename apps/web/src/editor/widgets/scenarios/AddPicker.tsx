import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { type Choice, Picker } from '../../../ui/Picker.tsx';

interface AddPickerProps {
  /** Follows "Add". */
  what: string;
  choices: Choice[];
  onPick: (value: string) => void;
}

/** A button that adds one of `choices` to a list. It is not there while nothing is left to add. */
export function AddPicker({ what, choices, onPick }: AddPickerProps): ReactNode {
  if (choices.length === 0) return null;
  const trigger = (
    <Button size="sm" variant="ghost" icon={Plus} className="self-start">
      Add {what}
    </Button>
  );
  return <Picker choices={choices} search="Search" empty="" onPick={onPick} trigger={trigger} />;
}
