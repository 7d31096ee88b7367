import type { EventOf, RunEvent } from '@interlock/shared';
import type { ReactNode } from 'react';
import { useSession } from '../../session/hooks.ts';
import { Condition } from '../../widgets/runs/Condition.tsx';
import { eventsOf } from '../../widgets/runs/summary.ts';

/**
 * Says what turned a run away, where its own problem does not: the router that last chose its way, or the refusal
 * that used up the last round of a loop.
 */
export function WhyEnded({ ended, events }: { ended: EventOf<'run.ended'>; events: RunEvent[] }): ReactNode {
  const { titleAt } = useSession().document;
  if (ended.status === 'succeeded' || ended.brokenRules.length > 0) return null;
  // The port `next` is the only one of its node, so it decides nothing.
  const exits = eventsOf(events, 'node.left').filter(({ scope, port }) => scope === undefined && port !== 'next');
  const [before, last] = [exits.at(-2), exits.at(-1)];

  if (last?.tested?.length && ended.end !== undefined) {
    const taken = last.tested.filter(({ holds }) => holds);
    return (
      <div className="flex flex-col gap-0.5 rounded-md bg-sunken px-2.5 py-2 text-xs">
        <p className="font-medium wrap-anywhere">Decided at {titleAt(last.node)}</p>
        {(taken.length > 0 ? taken : last.tested).map((test) => (
          <Condition key={test.name} test={test} at={last.node} onlyWhy />
        ))}
      </div>
    );
  }
  if (last?.port !== 'exhausted' || !before || !['refused', 'rejected', 'error'].includes(before.port)) return null;
  return (
    <p className="rounded-md bg-sunken px-2.5 py-2 text-xs wrap-anywhere">
      <span className="font-medium">The last try failed at {titleAt(before.node)}:</span>{' '}
      {before.message || before.port}
    </p>
  );
}
