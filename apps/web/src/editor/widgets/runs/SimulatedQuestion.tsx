import type { ReplySlot } from '@interlock/engine';
import type { OpenInterrupt } from '@interlock/shared';
import { FastForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { QuestionForm } from '../../../common/runs/QuestionForm.tsx';
import { duration } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';
import { simulationOf, useShownSimulation } from '../../session/simulation.ts';
import { AnsweredBy } from './AnsweredBy.tsx';
import { Setback } from './Setback.tsx';

export function SimulatedQuestion({ slot, question }: { slot: ReplySlot; question: OpenInterrupt }): ReactNode {
  const session = useSession();
  const [by, setBy] = useState<string>();
  return (
    <>
      <QuestionForm
        key={slot.index}
        question={question}
        onAnswer={(answer) => simulationOf(session).giveReply(slot, { ...answer, by })}
      >
        <AnsweredBy slot={slot} value={by} onChange={setBy} />
        <Setback question={question} />
      </QuestionForm>
      <NoReplyButton slot={slot} />
    </>
  );
}

/** Lets the simulated clock advance without a reply, up to the deadline if there is one. */
export function NoReplyButton({ slot }: { slot: ReplySlot }): ReactNode {
  const session = useSession();
  const simulation = useShownSimulation();
  const isCall = slot.type === 'call';
  const isSilentAlready = !isCall && simulation?.script.replies.get(slot.key)?.[slot.index] === null;
  if (!simulation || slot.type === 'classify' || isSilentAlready) return null;
  const { open, deadline } = simulation.progress;
  const wait = open[0] === slot && deadline !== undefined ? duration(deadline - slot.at) : undefined;
  const after = wait ? ` after ${wait}` : '';
  const silence = slot.event ? `Let it expire${after}` : wait ? `Jump ${wait} to the deadline` : 'Give no reply';
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={FastForward}
      onClick={() => simulationOf(session).giveReply(slot, isCall ? { port: 'unknown' } : null)}
    >
      {isCall ? `Time out${after}` : silence}
    </Button>
  );
}
