import type { Cue } from '@interlock/engine';
import type { OpenInterrupt } from '@interlock/shared';
import { FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { QuestionForm } from '../../../common/runs/QuestionForm.tsx';
import { duration } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';
import { simulationOf, useShownSimulation } from '../../session/simulation.ts';

export function SimulatedQuestion({ cue, question }: { cue: Cue; question: OpenInterrupt }): ReactNode {
  const session = useSession();
  return (
    <>
      <QuestionForm question={question} onAnswer={(answer) => simulationOf(session).giveReply(cue, answer)} />
      <NoReplyButton cue={cue} />
    </>
  );
}

/** Lets the simulated clock run on without a reply: to the deadline, where there is one. */
export function NoReplyButton({ cue }: { cue: Cue }): ReactNode {
  const session = useSession();
  const simulation = useShownSimulation();
  const isCall = cue.type === 'call';
  const isSilentAlready = !isCall && simulation?.script.replies.get(cue.key)?.[cue.index] === null;
  if (!simulation || cue.type === 'classify' || isSilentAlready) return null;
  const { open, deadline } = simulation.rehearsal;
  const wait = open[0] === cue && deadline !== undefined ? duration(deadline - cue.at) : undefined;
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={FastForward}
      onClick={() => simulationOf(session).giveReply(cue, isCall ? { port: 'unknown' } : null)}
    >
      {isCall ? `Time out${wait ? ` after ${wait}` : ''}` : wait ? `Jump ${wait} to the deadline` : 'Give no reply'}
    </Button>
  );
}
