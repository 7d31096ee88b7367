import type { Answer, OpenInterrupt } from '@interlock/shared';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { NamedInboxItem } from '../../api/lists.ts';
import { type AnswerAs, answerInterrupt } from '../../api/runs.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { announce } from '../../common/announce.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { runUrl } from '../../common/navigation/route.ts';
import { answeredWord, submitWord } from '../../common/runs/answer-words.ts';
import { Countdown } from '../../common/runs/Countdown.tsx';
import { RunQuestionForm } from '../../common/runs/RunQuestionForm.tsx';
import { ModeBadge } from '../../common/runs/StatusBadge.tsx';
import { formatTime } from '../../common/words.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Locked } from '../../ui/Locked.tsx';
import { INBOX_KEY } from './use-inbox.ts';
import { WhyAskedAgain } from './WhyAskedAgain.tsx';

/**
 * Shows one question. The card keeps its size once the question is closed, so that the next card cannot slide under a
 * tap.
 */
export function InboxCard({ item, isGone }: { item: NamedInboxItem; isGone: boolean }): ReactNode {
  const { run, graphName } = item;
  // The reply to an approval tells of it sooner than the inbox does, which may no longer list the question at all.
  const [stillOpen, setStillOpen] = useState<OpenInterrupt>();
  const isAhead = (stillOpen?.approvals?.length ?? 0) > (item.interrupt.approvals?.length ?? 0);
  const interrupt = stillOpen && isAhead ? stillOpen : item.interrupt;
  const [given, setGiven] = useState<Answer>();
  const queryClient = useQueryClient();
  const isOver = isGone || given !== undefined;

  async function answer(chosen: AnswerAs): Promise<void> {
    const open = (await answerInterrupt(run.id, interrupt.id, chosen)).interrupts.find(({ id }) => id === interrupt.id);
    if (open) setStillOpen(open);
    // In a sandbox, the user goes on to answer as the next person.
    if (!open || chosen.asPerson === undefined) setGiven(chosen);
    void queryClient.invalidateQueries({ queryKey: INBOX_KEY });
    announce(answeredWord(interrupt, chosen.port));
  }

  return (
    <article aria-label={`${graphName}: ${interrupt.question}`} className="rounded-xl border bg-panel shadow-card">
      <header className="flex flex-col gap-0.5 border-b px-4 py-3">
        <div className="flex items-center gap-1.5">
          <h2 className="min-w-0 flex-1 font-semibold wrap-anywhere">{graphName}</h2>
          {interrupt.role && <Badge tone="accent">For {interrupt.role}</Badge>}
          <ModeBadge run={run} />
        </div>
        <p className="text-muted text-xs wrap-anywhere">
          Started {run.startedBy && `by ${run.startedBy.name}, `}
          {run.onBehalfOf && `for ${run.onBehalfOf}, `}
          {formatTime(run.startedAt)}
          {run.version !== undefined && ` · version ${run.version}`}
          <Allowed to="view">
            {' · '}
            <Link to={runUrl(run.graphId, run.id)} className="whitespace-nowrap rounded-sm text-accent underline">
              Open the run
            </Link>
          </Allowed>
        </p>
      </header>
      <div className="relative p-4 [&_dl]:gap-y-1 [&_dl]:text-sm [&_dl_*]:text-sm [&_form]:gap-3">
        <Locked when={isOver}>
          <RunQuestionForm run={run} question={interrupt} onAnswer={answer}>
            {submitWord(interrupt) !== 'Approve' && <WhyAskedAgain runId={run.id} question={interrupt} />}
            <p className="flex flex-wrap gap-x-1 text-muted text-xs">
              {interrupt.deadline === undefined ? (
                'No deadline'
              ) : (
                <>
                  <span className="mr-auto">Deadline: {formatTime(interrupt.deadline)}</span>
                  {!isOver && <Countdown deadline={interrupt.deadline} />}
                </>
              )}
            </p>
          </RunQuestionForm>
        </Locked>
        {isOver && <ClosedOverlay question={interrupt} given={given} />}
      </div>
    </article>
  );
}

/** Covers the buttons of a closed question, and says how it ended. */
function ClosedOverlay({ question, given }: { question: OpenInterrupt; given?: Answer }): ReactNode {
  const tone = given && given.port !== 'rejected' ? 'bg-ok-soft text-ok' : 'bg-sunken text-muted';
  return (
    <p
      className={`absolute inset-x-0 bottom-0 grid h-12 place-items-center rounded-b-xl font-medium max-sm:h-16 ${tone}`}
    >
      {given ? `${answeredWord(question, given.port)} by you` : 'No longer waits for you'}
    </p>
  );
}
