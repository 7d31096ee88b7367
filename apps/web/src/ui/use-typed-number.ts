import type { NumberReading } from '@interlock/shared';
import { useState } from 'react';

interface Draft {
  text: string;
  problem?: string;
  /** The value that this text produced. The draft is discarded once something else changes the value. */
  value: number | undefined;
  /** The value before the user began to type. */
  before: number | undefined;
}

export interface TypedNumber {
  /** The text exactly as typed, such as "1." or "75,0". It is absent when the user is not typing. */
  typed?: Pick<Draft, 'text' | 'problem'>;
  /** Records a text and its parsed number, and returns the value that now applies. */
  type(text: string, reading: NumberReading): number | undefined;
  /** Ends the typing, unless the text is refused. */
  settle(): void;
}

/**
 * Tracks a number that is updated on every keystroke. Typing "25k" first sets the valid number 25, so a refused text
 * restores the value from before the typing began.
 */
export function useTypedNumber(value: number | undefined, onChange: (value: number | undefined) => void): TypedNumber {
  const [draft, setDraft] = useState<Draft>();
  const typed = draft?.value === value ? draft : undefined;
  return {
    typed,
    type(text, { number, problem }) {
      const before = typed ? typed.before : value;
      const next = problem ? before : number;
      setDraft({ text, problem, value: next, before });
      if (next !== value) onChange(next);
      return next;
    },
    settle() {
      if (!typed?.problem) setDraft(undefined);
    },
  };
}
