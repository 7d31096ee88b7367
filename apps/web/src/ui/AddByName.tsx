import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import { TextInput } from './TextInput.tsx';
import { useReportUnsaved } from './unsaved-text.ts';

interface AddByNameProps {
  /** The sort of thing that is added, such as "field". */
  noun: string;
  problem: (name: string) => string | undefined;
  /** Whether the name's only problem is that the graph already refers to it. The user may then add it anyway. */
  isMissing?: (name: string) => boolean;
  onAdd: (name: string) => void;
}

/** An "Add" button that asks for a name first, so that nothing is created under a placeholder name. */
export function AddByName({ noun, problem, isMissing, onAdd }: AddByNameProps): ReactNode {
  const [text, setText] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const name = text?.trim() ?? '';
  const error = name === '' ? undefined : problem(name);
  const box = useRef<HTMLInputElement>(null);
  const settle = useReportUnsaved(box, {
    text: name === '' || error ? undefined : name,
    prompt: `Press Enter to add the ${noun}`,
  });

  function close(): void {
    settle();
    button.current?.focus();
    setText(undefined);
  }

  return (
    <div className="flex flex-col gap-1">
      {text !== undefined && (
        <form
          className="flex items-start gap-1.5"
          onSubmit={(event) => {
            event.preventDefault();
            if (name === '' || error) return;
            close();
            onAdd(name);
          }}
        >
          <Field hideLabel label={`Name of the new ${noun}`} error={error} className="flex-1">
            <TextInput
              ref={box}
              autoFocus
              mono
              placeholder={`${noun} name`}
              value={text}
              onChange={setText}
              onKeyDown={(event) => {
                if (event.key !== 'Escape') return;
                event.stopPropagation();
                close();
              }}
            />
          </Field>
          <Button type="submit" disabled={name === '' || Boolean(error)}>
            Add
          </Button>
        </form>
      )}
      {error && isMissing?.(name) && (
        <Button
          size="sm"
          className="self-start"
          onClick={() => {
            close();
            onAdd(name);
          }}
        >
          Add it as the missing {noun}
        </Button>
      )}
      <Button
        ref={button}
        size="sm"
        variant="ghost"
        icon={text === undefined ? Plus : undefined}
        className="-ml-1.5 self-start"
        onClick={() => setText(text === undefined ? '' : undefined)}
      >
        {text === undefined ? `Add ${noun}` : 'Cancel'}
      </Button>
    </div>
  );
}
