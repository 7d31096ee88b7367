import { canonicalJson } from '@interlock/engine';
import type { ToolDocument } from '@interlock/shared';
import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { withKey } from '../../../../document/records.ts';
import { readSampleReply } from '../../../../document/sample-reply.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Field } from '../../../../ui/Field.tsx';
import { TextArea } from '../../../../ui/TextArea.tsx';
import { useReportUnsaved } from '../../../../ui/unsaved-text.ts';
import type { Slot } from '../form/slot.ts';

type Result = Pick<ToolDocument, 'output' | 'example'>;

interface Draft {
  text: string;
  problem?: string;
  /** The result that this text left in the tool. The draft is discarded once something else changes that. */
  result: Result;
  /** The result before the user began to type, which comes back while the text is empty or refused. */
  before: Result;
}

const spell = ({ output = {}, example }: Result): string => canonicalJson([output, example ?? []]);

interface SampleReplyProps<Holder> {
  tool: Slot<Holder>;
  autoFocus?: boolean;
  noun?: 'reply' | 'event';
}

/** Takes a reply or an event of the real system, and makes a schema and its example from it. */
export function SampleReply<Holder extends Result>({
  tool,
  autoFocus,
  noun = 'reply',
}: SampleReplyProps<Holder>): ReactNode {
  const { output, example } = tool.value;
  const [draft, setDraft] = useState<Draft>();
  const [isWanted, setWanted] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = draft && spell(draft.result) === spell(tool.value) ? draft : undefined;
  useReportUnsaved(box, { text: typed?.problem && typed.text, problem: typed?.problem });

  function type(text: string): void {
    const before = typed?.before ?? { output, example };
    const reading = text.trim() === '' ? before : readSampleReply(text, before.output);
    const [result, problem] = typeof reading === 'string' ? [before, reading] : [reading];
    setDraft({ text, problem, result, before });
    if (spell(result) === spell(tool.value)) return;
    tool.update((old) => withKey(withKey(old, 'output', result.output), 'example', result.example), ['sample']);
  }

  if (!draft && !isWanted && (example !== undefined || output?.properties)) {
    return (
      <Button
        size="sm"
        variant="ghost"
        icon={ClipboardPaste}
        className="-ml-1.5 self-start"
        onClick={() => setWanted(true)}
      >
        Paste a sample {noun}
      </Button>
    );
  }
  const lost = Object.keys(typed?.before.output?.properties ?? {}).filter(
    (name) => !Object.hasOwn(output?.properties ?? {}, name),
  );
  const whole = noun === 'reply' ? 'result' : noun;
  return (
    <Field
      label={`Sample ${noun}`}
      error={typed?.problem}
      warning={lost.length > 0 && `The ${whole} no longer has ${lost.join(', ')}. Empty this box to go back.`}
      hint={`It gives the ${whole}’s parts, and is kept as the example, so leave out real people’s data.`}
    >
      <TextArea
        ref={box}
        mono
        autoFocus={autoFocus || isWanted}
        className="max-h-32!"
        placeholder='Paste JSON, such as {"paid": 1200}'
        value={typed?.text ?? ''}
        onChange={type}
      />
    </Field>
  );
}
