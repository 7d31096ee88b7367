import type { Cue, Rehearsal } from '@interlock/engine';
import { Pencil, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import type { Trace, TraceStep } from '../../session/trace.ts';
import { ReplyEditor } from './ReplyEditor.tsx';

const MOST_OPEN = 5;

function questionFor(session: Session, { type, tool, node, key }: Cue): string {
  if (type === 'call')
    return key.endsWith('.verify') ? `What does the look-up with ${tool} find?` : `What does ${tool} reply?`;
  if (type === 'ask') return `What is the answer at ${session.document.titleAt(node)}?`;
  return type === 'model' ? 'What does the model decide?' : 'Which intent is it?';
}

function changeLabel(cue: Cue, index: number, all: Cue[]): string {
  if (cue.key.endsWith('.verify'))
    return all.filter(({ key }) => key === cue.key).length > 1 ? `Change look-up ${index + 1}` : 'Change the look-up';
  return all.length > 1 ? `Change attempt ${index + 1}` : `Change the ${cue.type === 'ask' ? 'answer' : 'reply'}`;
}

/** Asks for the replies that the simulation waits for, and offers to change those that this step got. */
export function Replies({
  rehearsal,
  trace,
  step,
}: {
  rehearsal: Rehearsal;
  trace: Trace;
  step: TraceStep;
}): ReactNode {
  const session = useSession();
  const [editing, setEditing] = useState<Cue>();
  const { node, scope, events } = step.visit;
  const open = step === trace.steps.at(-1) ? rehearsal.open : [];
  const given = rehearsal.cues.filter(
    (cue) =>
      cue.node === node &&
      cue.scope === scope &&
      cue.seq >= (events[0]?.seq ?? 0) &&
      cue.seq <= step.to &&
      !open.includes(cue),
  );
  const changed = given.find((cue) => cue === editing);
  return (
    <>
      {given.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {given.map((cue, index) => (
            <Button
              key={cue.id}
              size="sm"
              icon={cue === changed ? X : Pencil}
              aria-expanded={cue === changed}
              onClick={() => {
                session.playback.pause();
                setEditing(cue === changed ? undefined : cue);
              }}
            >
              {changeLabel(cue, index, given)}
            </Button>
          ))}
        </div>
      )}
      {changed ? (
        <ReplyEditor key={changed.id} cue={changed} title={questionFor(session, changed)} action="Go on from here" />
      ) : (
        open
          .slice(0, MOST_OPEN)
          .map((cue) => (
            <ReplyEditor
              key={cue.id}
              cue={cue}
              title={questionFor(session, cue)}
              action="Reply"
              error={rehearsal.error}
            />
          ))
      )}
    </>
  );
}
