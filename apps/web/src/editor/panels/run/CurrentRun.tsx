import { describeStandIns, messageField, messageFieldsOf, type RunSummary } from '@interlock/shared';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleStop, StepForward, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isTooLate } from '../../../api/client.ts';
import { cancelRun, getRun } from '../../../api/runs.ts';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { Settlement } from '../../../common/runs/Settlement.tsx';
import { ModeBadge, StatusBadge } from '../../../common/runs/StatusBadge.tsx';
import { duration, plainInput } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useRun, useRunStatus, useSession, useStore } from '../../session/hooks.ts';
import { OlderRevision } from '../../widgets/runs/OlderRevision.tsx';
import { BrokenRules, Bubble, Outcome, UserBubble } from '../../widgets/runs/Outcome.tsx';
import { SaveScenario } from '../../widgets/runs/SaveScenario.tsx';
import { usageWords } from '../../widgets/runs/summary.ts';
import { useStandIns } from '../../widgets/runs/use-stand-ins.ts';
import { Answered } from './Answered.tsx';
import { Chat } from './Chat.tsx';
import { MessageBox } from './MessageBox.tsx';
import { Moves } from './Moves.tsx';
import { OpenDelays } from './OpenDelays.tsx';
import { OpenReceives } from './OpenReceives.tsx';
import { answerQuestion, RealQuestion } from './RealQuestion.tsx';
import { SideEffects } from './SideEffects.tsx';
import { StreamingText } from './StreamingText.tsx';

const MOST_QUESTIONS = 10;

/** Scrolls to a model's turn. An approval is left where it is, so that Approve never slides under the pointer. */
function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** Shows the current real run: its status, its open questions, and how it ended. */
export function CurrentRun({ run }: { run: RunSummary }): ReactNode {
  const session = useSession();
  const { trace } = useRun();
  const reconnecting = useStore(session.realRun, (state) => state.reconnecting);
  const status = useRunStatus();
  const standIns = useStandIns();
  const cancel = useMutation({ mutationFn: () => cancelRun(run.id) });
  const { ended, questions, said } = trace;
  const messageFields = useDocument(useShallow(({ document }) => messageFieldsOf(document)));
  const isChat = messageFields.length > 0;
  const typed = [...questions.values()].find((question) => messageField(question, messageFields));
  const cards = [...questions.values()].filter((question) => question !== typed);
  // This panel describes the run as it is now, so the canvas jumps to the latest step.
  useEffect(() => session.playback.goToStep(Number.POSITIVE_INFINITY), [session]);
  return (
    <section aria-label="This run" className="flex flex-col gap-2.5 border-b p-3">
      <div className="flex h-6 items-center gap-1.5">
        <span role="status" className="flex">
          <StatusBadge status={status} cause={ended?.cause} />
        </span>
        <ModeBadge run={{ ...run, standIns }} />
        {run.version && <Badge title={`It runs version ${run.version}.`}>v{run.version}</Badge>}
        <span className="min-w-0 flex-1 truncate text-faint text-xs tabular-nums">
          {ended && duration(ended.at - run.startedAt)}
        </span>
        {!ended && (
          <Allowed to="run">
            <Button
              size="sm"
              variant="ghost"
              icon={CircleStop}
              disabled={cancel.isPending || cancel.isSuccess}
              onClick={() => cancel.mutate()}
            >
              {cancel.isSuccess ? 'Cancelling…' : 'Cancel run'}
            </Button>
          </Allowed>
        )}
        <IconButton size="sm" icon={X} label="Clear from the canvas" onClick={session.run.clear} />
      </div>
      {standIns && <p className="text-muted text-xs wrap-anywhere">{describeStandIns(standIns)}</p>}
      <UserBubble clamped={!isChat}>{plainInput(run)}</UserBubble>
      {isChat ? <Chat messageFields={messageFields} /> : said.map(({ seq, text }) => <Bubble key={seq}>{text}</Bubble>)}
      <StreamingText />
      {cards.slice(0, MOST_QUESTIONS).map((question) => (
        <div
          key={question.id}
          ref={question.turn && question === cards[0] ? reveal : undefined}
          className="rounded-lg border border-warn/50 p-2.5"
        >
          <RealQuestion run={run} question={question} />
        </div>
      ))}
      {!cancel.isSuccess && <OpenDelays key={run.id} run={run} />}
      {cards.length > MOST_QUESTIONS && (
        <p className="text-faint text-xs">{cards.length - MOST_QUESTIONS} more questions are waiting.</p>
      )}
      <OpenReceives run={run} />
      {isChat && !ended && (typed || cards.length === 0) && (
        <Allowed to="answer">
          <MessageBox
            question={typed}
            messageFields={messageFields}
            onAnswer={(question, answer) => answerQuestion(run, question, answer)}
          />
        </Allowed>
      )}
      {ended && <Outcome ended={ended} />}
      {ended && <BrokenRules rules={ended.brokenRules} />}
      {ended && <RunUsage runId={run.id} />}
      {cancel.isSuccess && !ended && (
        <Notice tone="warn">
          A call that was already sent may still take effect, so the run waits for its result.
        </Notice>
      )}
      {cancel.error && !isTooLate(cancel.error) && !ended && <Notice tone="danger">{cancel.error.message}</Notice>}
      {reconnecting && (
        <Notice tone="warn">The connection dropped. The run is safe on the server; reconnecting…</Notice>
      )}
      <Answered run={run} events={trace.events} />
      <Moves events={trace.events} />
      <OlderRevision run={run} />
      <SideEffects />
      {ended?.status === 'unknown' && <Settlement runId={run.id} />}
      {ended && (
        <div className="flex flex-wrap gap-1.5">
          <Button
            size="sm"
            icon={StepForward}
            onClick={() => {
              session.playback.goToStep(0);
              session.view.showSimulator();
            }}
          >
            Step through
          </Button>
          <SaveScenario />
        </div>
      )}
    </section>
  );
}

/** Shows the model usage of a run that has ended, if it used a model. */
function RunUsage({ runId }: { runId: string }): ReactNode {
  const { data } = useQuery({ queryKey: ['usage', runId], queryFn: () => getRun(runId), staleTime: Infinity });
  return data?.usage.modelCalls ? <p className="text-faint text-xs">{usageWords(data.usage)}</p> : null;
}
