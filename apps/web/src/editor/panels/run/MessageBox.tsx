import type { Answer, OpenInterrupt } from '@interlock/shared';
import { choiceLabel, messageField } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';

interface MessageBoxProps {
  /** The open question that a message would answer, if there is one. */
  question?: OpenInterrupt;
  messageFields: string[];
  /** If this throws, the error is shown and the message is kept. */
  onAnswer: (question: OpenInterrupt, answer: Answer) => Promise<void>;
}

/** The chat's text box. It stays mounted between questions, so that the focus and any text typed ahead are kept. */
export function MessageBox({ question, messageFields, onAnswer }: MessageBoxProps): ReactNode {
  const [draft, setDraft] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const sending = useMutation({
    mutationFn: ({ to, answer }: { to: OpenInterrupt; answer: Answer }) => onAnswer(to, answer),
  });
  const isAnswered = sending.variables?.to.id === question?.id && !sending.isError;
  const open = isAnswered ? undefined : question;
  const openId = open?.id;
  const field = open && messageField(open, messageFields);
  const text = draft.trim();

  // The box takes the focus if it was lost with the last question's button, but never takes it from another control.
  useEffect(() => {
    const focused = document.activeElement;
    if (openId && (focused === document.body || focused?.matches('[type=submit]'))) input.current?.focus();
  }, [openId]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!field || text === '') return;
    const answer = { port: 'approved', value: { [field]: text } };
    setDraft('');
    sending.mutate({ to: open, answer }, { onError: () => setDraft((typed) => typed || text) });
  }

  const choices = Object.keys(open?.answers ?? {}).filter((port) => port !== 'approved');
  return (
    <form aria-label="Reply" onSubmit={submit} className="flex scroll-mb-3 flex-col gap-2">
      {open && (
        <div className="flex flex-wrap justify-end gap-1.5">
          {choices.map((port) => (
            <Button
              key={port}
              size="sm"
              variant={port === 'rejected' ? 'ghost' : 'secondary'}
              onClick={() => sending.mutate({ to: open, answer: { port } })}
            >
              {port === 'rejected' ? 'End chat' : choiceLabel(open, port)}
            </Button>
          ))}
        </div>
      )}
      {sending.error && <Notice tone="danger">{sending.error.message}</Notice>}
      <div className="flex gap-1.5">
        <TextInput ref={input} aria-label="Your reply" placeholder="Type a reply" value={draft} onChange={setDraft} />
        <Button type="submit" variant="primary" icon={SendHorizontal} disabled={!open || text === ''}>
          Send
        </Button>
      </div>
    </form>
  );
}
