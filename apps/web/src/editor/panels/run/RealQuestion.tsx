import { type Caller, emailOf, type OpenInterrupt, type RunSummary } from '@interlock/shared';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { isTooLate } from '../../../api/client.ts';
import { type AnswerAs, answerInterrupt } from '../../../api/runs.ts';
import { useAccount } from '../../../common/account/account.ts';
import { Countdown } from '../../../common/runs/Countdown.tsx';
import { useSandbox } from '../../../common/runs/queries.ts';
import { RunQuestionForm } from '../../../common/runs/RunQuestionForm.tsx';
import { Locked } from '../../../ui/Locked.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useRun } from '../../session/hooks.ts';
import { Setback } from '../../widgets/runs/Setback.tsx';
import { eventsOf } from '../../widgets/runs/summary.ts';

export async function answerQuestion(run: RunSummary, question: OpenInterrupt, given: AnswerAs): Promise<void> {
  try {
    await answerInterrupt(run.id, question.id, given);
  } catch (error) {
    if (!isTooLate(error)) throw error;
    // The form disappears as soon as the event stream catches up, so the message goes in a toast.
    toast('Your answer did not count: this question had already been answered, or had expired.');
  }
}

/** Shows a question that a run on the server is waiting on. */
export function RealQuestion({ run, question }: { run: RunSummary; question: OpenInterrupt }): ReactNode {
  const refusal = useAccount(({ caller }) => caller && whyCannotAnswer(caller, run, question));
  const skippedMs = useRun(({ trace }) => trace.skippedMs);
  const asksForSecret = Object.values(question.answers.approved?.properties ?? {}).some(({ writeOnly }) => writeOnly);

  return (
    <Locked when={refusal !== undefined}>
      <RunQuestionForm run={run} question={question} onAnswer={(given) => answerQuestion(run, question, given)}>
        <Setback question={question} />
        {asksForSecret && run.mode === 'sandbox' && <LatestCode run={run} question={question} />}
        {(question.deadline !== undefined || question.role) && (
          <p className="flex flex-wrap items-center gap-x-1 text-faint text-xs">
            {question.role && <span>For {question.role}.</span>}
            {question.deadline !== undefined && <Countdown deadline={question.deadline - skippedMs} />}
          </p>
        )}
        {refusal && <Notice tone="neutral">{refusal}</Notice>}
      </RunQuestionForm>
    </Locked>
  );
}

/** Shows the code that this run sent last, and in parallel work the one that this question's branch sent. */
function LatestCode({ run, question }: { run: RunSummary; question: OpenInterrupt }): ReactNode {
  const { events } = useRun().trace;
  const scope = eventsOf(events, 'interrupt.opened').find(({ interrupt }) => interrupt.id === question.id)?.scope;
  const calls = eventsOf(events, 'call.started');
  const codes = useSandbox().data?.messages.filter(({ code }) => code !== undefined) ?? [];
  const sentBy = (some: typeof calls): (typeof codes)[number] | undefined => {
    const keys = new Set(some.map(({ key }) => key));
    return codes.findLast(({ key }) => keys.has(key));
  };
  const message = sentBy(calls.filter((call) => call.scope === scope)) ?? sentBy(calls);
  if (!message) {
    const sender = calls.findLast(({ effect }) => effect !== 'read');
    const isStandIn = sender && run.standIns?.tools.includes(sender.tool);
    return isStandIn && <p className="text-muted text-xs">A stand-in sends no code, and accepts any.</p>;
  }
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

/**
 * Explains why the user may not answer, as far as the editor can tell. The server decides, and knows of more reasons.
 */
function whyCannotAnswer(caller: Caller, run: RunSummary, { role }: OpenInterrupt): string | undefined {
  if (caller.kind === 'local') return undefined;
  const lacking = ['answer', role].find((needed) => needed !== undefined && !caller.roles.includes(needed));
  if (lacking) return `Answering needs the role “${lacking}”, which you do not have.`;
  if (role && run.onBehalfOf === emailOf(caller)) return 'This run was started for you, so someone else must answer.';
  return role && run.startedBy?.id === caller.id ? 'You started this run, so someone else must answer.' : undefined;
}
