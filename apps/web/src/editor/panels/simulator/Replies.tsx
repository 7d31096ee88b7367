import type { ReplySlot, SimulationProgress } from '@interlock/engine';
import { Pencil, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import type { Trace, TraceStep } from '../../session/trace.ts';
import { CancelButton } from './CancelButton.tsx';
import { DelayForm } from './Delay.tsx';
import { ReplyEditor } from './ReplyEditor.tsx';

const MOST_OPEN = 5;

/** A question with a quorum has several slots under one id. */
const keyOf = ({ id, index }: ReplySlot): string => `${id} ${index}`;

function questionFor(session: Session, { type, tool, node, key, event }: ReplySlot): string {
  if (event) return `What does the event ${event.name} for “${event.key}” say?`;
  if (type === 'delay') return `The run waits at ${session.document.titleAt(node)}.`;
  if (key.endsWith('.undo')) return `What does ${tool} reply when ${session.document.titleAt(node)} is undone?`;
  if (type === 'call')
    return key.endsWith('.verify') ? `What does the look-up with ${tool} find?` : `What does ${tool} reply?`;
  if (type === 'ask') return `What is the answer at ${session.document.titleAt(node)}?`;
  return type === 'model' ? 'What does the model decide?' : 'Which intent is it?';
}

function changeLabel(slot: ReplySlot, index: number, all: ReplySlot[]): string {
  if (slot.type === 'delay') return 'Change the wait';
  if (slot.event) return all.length > 1 ? `Change event ${index + 1}` : 'Change the event';
  if (slot.key.endsWith('.verify'))
    return all.filter(({ key }) => key === slot.key).length > 1 ? `Change look-up ${index + 1}` : 'Change the look-up';
  return all.length > 1
    ? `Change ${slot.type === 'ask' ? 'answer' : 'attempt'} ${index + 1}`
    : `Change the ${slot.type === 'ask' ? 'answer' : 'reply'}`;
}

interface RepliesProps {
  progress: SimulationProgress;
  trace: Trace;
  step: TraceStep;
}

/** Asks for the replies that the simulation is waiting for, and offers to change those that this step received. */
export function Replies({ progress, trace, step }: RepliesProps): ReactNode {
  const session = useSession();
  const [editing, setEditing] = useState<ReplySlot>();
  const { node, scope, events, isUndo } = step.visit;
  const open = step === trace.steps.at(-1) ? progress.open : [];
  const given = progress.slots.filter(
    (slot) =>
      slot.node === node &&
      (isUndo ? slot.key.includes('.undo') : slot.scope === scope) &&
      slot.seq >= (events[0]?.seq ?? 0) &&
      slot.seq <= step.to &&
      !open.includes(slot),
  );
  const changed = given.find((slot) => slot === editing);
  const formFor = (slot: ReplySlot, action: string, error?: string): ReactNode => {
    const title = questionFor(session, slot);
    if (slot.type === 'delay') return <DelayForm key={keyOf(slot)} slot={slot} title={title} />;
    return <ReplyEditor key={keyOf(slot)} slot={slot} title={title} action={action} error={error} />;
  };
  return (
    <>
      {given.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {given.map((slot, index) => (
            <Button
              key={keyOf(slot)}
              size="sm"
              icon={slot === changed ? X : Pencil}
              aria-expanded={slot === changed}
              onClick={() => {
                session.playback.pause();
                setEditing(slot === changed ? undefined : slot);
              }}
            >
              {changeLabel(slot, index, given)}
            </Button>
          ))}
        </div>
      )}
      {changed
        ? formFor(changed, 'Go on from here')
        : open
            .slice(0, MOST_OPEN)
            .map((slot) => formFor(slot, slot.event ? 'Send the event' : 'Reply', progress.error))}
      {step === trace.steps.at(-1) && !changed && <CancelButton />}
    </>
  );
}
