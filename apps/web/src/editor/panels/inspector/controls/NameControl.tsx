import { type ReactNode, useRef, useState } from 'react';
import { type NameType, nameProblem } from '../../../../document/definitions.ts';
import type { Namespace } from '../../../../document/namespaces.ts';
import { Field } from '../../../../ui/Field.tsx';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useReportUnsaved } from '../../../../ui/unsaved-text.ts';
import { notesOf, useProblems } from '../form/problems.tsx';
import type { Path } from '../form/slot.ts';
import type { Labels } from './basic.tsx';

interface NameControlProps extends Labels {
  type: NameType;
  name: string;
  /** The names in use, which may include the current one. */
  taken: Namespace | readonly string[];
  path: Path;
  onRename: (from: string, to: string) => void;
}

/**
 * Edits a name. A rename changes many places, so it is applied only on Enter or on leaving the box. Escape cancels it.
 */
export function NameControl({ type, name, taken, path, onRename, ...labels }: NameControlProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  // The text is given up when something else, such as an undo, changes the name under it.
  if (typed && typed.over !== name) setTyped(undefined);
  const draft = typed?.text;
  const notes = notesOf(useProblems(path));
  const wanted = draft?.trim() ?? name;
  const problem = wanted === name ? undefined : nameProblem(type, wanted, taken);
  const box = useRef<HTMLInputElement>(null);
  const text = wanted === name ? undefined : wanted;
  const settle = useReportUnsaved(box, { text, problem, prompt: 'Press Enter to rename', apply: commit });

  function commit(): void {
    if (problem) return;
    settle();
    setTyped(undefined);
    if (wanted !== name) onRename(name, wanted);
  }

  return (
    <Field {...labels} {...notes} error={problem ?? notes.error} className="flex-1">
      <TextInput
        ref={box}
        mono
        value={draft ?? name}
        onChange={(next) => setTyped({ text: next, over: name })}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === 'Enter') commit();
          if (event.key !== 'Escape' || draft === undefined) return;
          event.stopPropagation();
          setTyped(undefined);
        }}
      />
    </Field>
  );
}
