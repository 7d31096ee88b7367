import { type ReactNode, useState } from 'react';
import { TextArea } from '../../../../ui/TextArea.tsx';
import { type Bound, FieldAt } from './basic.tsx';

/** Edits a list of texts, one per line. Blank lines can be typed, but are not stored. */
export function LinesControl({ slot, placeholder, ...labels }: Bound<string[]> & { placeholder?: string }): ReactNode {
  const [typed, setTyped] = useState<{ text: string; lines: string[] }>();
  const stored = slot.value.join('\n');
  return (
    <FieldAt path={slot.path} {...labels}>
      <TextArea
        placeholder={placeholder}
        value={typed?.lines.join('\n') === stored ? typed.text : stored}
        onChange={(text) => {
          const lines = text
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean);
          setTyped({ text, lines });
          slot.type(lines);
        }}
      />
    </FieldAt>
  );
}
