import { conversationOf } from '@interlock/shared';
import { type ReactNode, useEffect, useRef } from 'react';
import { useRun } from '../../session/hooks.ts';
import { Bubble, UserBubble } from '../../widgets/runs/Outcome.tsx';

/** Shows the messages of the current run since its input, and keeps the latest in view. */
export function Chat({ messageFields }: { messageFields: string[] }): ReactNode {
  const { trace } = useRun();
  const lines = conversationOf(trace.events, trace.questions, messageFields);
  const log = useRef<HTMLDivElement>(null);
  const progress = `${lines.length} ${trace.questions.size} ${trace.ended?.seq}`;

  // The element after the log (a question, the message box or the reply) is part of the conversation, so it is kept in
  // view.
  useEffect(() => {
    if (progress) (log.current?.nextElementSibling ?? log.current)?.scrollIntoView({ block: 'nearest' });
  }, [progress]);

  return (
    <div ref={log} role="log" aria-label="Conversation" className="flex flex-col gap-2 empty:hidden">
      {lines.map(({ key, from, text }) => {
        if (from === 'user') return <UserBubble key={key}>{text}</UserBubble>;
        if (from === 'assistant') return <Bubble key={key}>{text}</Bubble>;
        return (
          <p key={key} className="text-center text-faint text-xs">
            {text}
          </p>
        );
      })}
    </div>
  );
}
