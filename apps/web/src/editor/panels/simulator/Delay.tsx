import type { ReplySlot } from '@interlock/engine';
import type { EventOf, RunEvent } from '@interlock/shared';
import { FastForward } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { duration } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useRun, useSession } from '../../session/hooks.ts';
import { simulationOf } from '../../session/simulation.ts';
import { eventsOf } from '../../widgets/runs/summary.ts';
import { Block } from './Block.tsx';
import { useOutage } from './use-outage.tsx';

/** A real delay ends a few milliseconds late, which is not worth a word. */
const NOTABLY_LATE_MS = 1000;

/** Shows how long a delay was, and whether it was skipped or overran. */
export function DelayBlock({ started, events }: { started: EventOf<'delay.started'>; events: RunEvent[] }): ReactNode {
  const [[skipped], [left]] = [eventsOf(events, 'delay.skipped'), eventsOf(events, 'node.left')];
  if (!left) return null;
  const lateMs = left.at - started.until;
  return (
    <Block title="Delay" aside={skipped && <Badge>Skipped</Badge>}>
      <p className="text-muted text-xs">
        It lasted {duration(started.until - started.at)}
        {lateMs >= NOTABLY_LATE_MS && `, and the run went on ${duration(lateMs)} after that`}.
      </p>
    </Block>
  );
}

/** Lets the simulated clock jump to the end of a delay, or past it by an outage. */
export function DelayForm({ slot, title }: { slot: ReplySlot; title: string }): ReactNode {
  const session = useSession();
  const started = useRun(({ trace }) => trace.events[slot.seq - 1]);
  const outage = useOutage(slot.reply?.downMs);
  const waitMs = started?.type === 'delay.started' ? started.until - started.at : 0;

  function submit(event: FormEvent): void {
    event.preventDefault();
    void simulationOf(session).giveReply(slot, { port: 'next', downMs: outage.downMs });
  }

  return (
    <form
      aria-label={title}
      onSubmit={submit}
      className="flex flex-col gap-2.5 rounded-lg border border-accent/50 p-2.5"
    >
      <p className="font-medium wrap-anywhere">{title}</p>
      {outage.field}
      <div className="flex gap-1.5">
        <Button type="submit" variant="primary" icon={FastForward} className="flex-1">
          Jump {duration(waitMs + (outage.downMs ?? 0))}
        </Button>
        {outage.toggle}
      </div>
    </form>
  );
}
