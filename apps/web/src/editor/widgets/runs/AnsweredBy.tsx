import type { ReplySlot } from '@interlock/engine';
import type { ReactNode } from 'react';
import { Field, Message } from '../../../ui/Field.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';

interface AnsweredByProps {
  slot: ReplySlot;
  value: string | undefined;
  onChange: (by: string | undefined) => void;
}

/** Asks who gives a simulated answer, in a graph where that can matter. */
export function AnsweredBy({ slot, value, onChange }: AnsweredByProps): ReactNode {
  if (!slot.takesBy) return null;
  return (
    <>
      <Field label="Answered by">
        <TextInput placeholder="Someone new" value={value ?? ''} onChange={(name) => onChange(name || undefined)} />
      </Field>
      {slot.refusal && <Message tone="warning">The last answer was refused. {slot.refusal}</Message>}
    </>
  );
}
