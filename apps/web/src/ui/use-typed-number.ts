import type { NumberReading } from '@interlock/shared';
import { useState } from 'react';

interface Draft {
  text: string;
  problem?: string;
  /** The value that goes with the text. Once the value has changed from elsewhere, the draft is over. */
  value: number | undefined;
  /** The value before this text was begun. */
  before: number | undefined;
}

export interface TypedNumber {
  /** The text as it was typed ("1.", "75,0"), while there is one. */
  typed?: Pick<Draft, 'text' | 'problem'>;
  /** Takes a text with its reading, and gives the value that now holds. */
  type(text: string, reading: NumberReading): number | undefined;
  /** Ends the typing, unless its text is refused. */
  settle(): void;
}

/**
 * A number that changes with each key. On the way to "25k" the text is "25", which is a number, so a refused text
 * puts back the value from before the typing began.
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
