import type { Answer, OpenInterrupt, RunSummary } from '@interlock/shared';
import { Clock, Inbox } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { answerInterrupt } from '../../api/runs.ts';
import { isTooLate } from '../../state/real-run.ts';
import { toast } from '../../ui/toast.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import { useSandbox } from './queries.ts';
import { duration, moment } from './words.ts';

export async function answerQuestion(run: RunSummary, question: OpenInterrupt, given: Answer): Promise<void> {
  try {
    await answerInterrupt(run.id, question.id, given);
  } catch (error) {
    if (!isTooLate(error)) throw error;
    // The form goes as soon as the stream catches up, so this is said where it will outlast it.
    toast('Your answer did not count: this question had already been answered, or had expired.');
  }
}

/** A question that a run on the server is waiting at. */
export function RealQuestion({ run, question }: { run: RunSummary; question: OpenInterrupt }): ReactNode {
  const asksForSecret = Object.values(question.answers.approved?.properties ?? {}).some(({ writeOnly }) => writeOnly);

  return (
    <QuestionForm question={question} onAnswer={(given) => answerQuestion(run, question, given)}>
      {asksForSecret && run.mode === 'sandbox' && <LatestCode since={run.startedAt} />}
      {(question.deadline !== undefined || question.role) && (
        <p className="flex flex-wrap items-center gap-x-1 text-faint text-xs">
          {question.role && <span>For {question.role}.</span>}
          {question.deadline !== undefined && <Countdown deadline={question.deadline} />}
        </p>
      )}
    </QuestionForm>
  );
}

function LatestCode({ since }: { since: number }): ReactNode {
  const message = useSandbox().data?.messages.findLast(({ code, at }) => code !== undefined && at >= since);
  if (!message) return null;
  return (
    <div className="flex gap-2 rounded-md bg-sunken px-2.5 py-2 text-xs">
      <Inbox aria-hidden size={13} className="mt-0.5 shrink-0 text-muted" />
      <p className="min-w-0 select-text wrap-anywhere">
        <span className="block text-muted">In the sandbox inbox</span>
        {message.text}
      </p>
    </div>
  );
}

function Countdown({ deadline }: { deadline: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.floor((deadline - now) / 1000) * 1000;
  return (
    <span title={moment(deadline)} className="flex items-center gap-1 tabular-nums">
      <Clock aria-hidden size={12} />
      {left > 0 ? `Expires in ${duration(left)}` : 'Expiring now'}
    </span>
  );
}
