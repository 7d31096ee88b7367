import { describeStandIns, type EventOf, listed, type RunEvent, titleOfTool } from '@interlock/shared';
import type { ReactNode } from 'react';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { useRealRun, useRun } from '../../session/hooks.ts';
import { useShownSimulation } from '../../session/simulation.ts';
import { eventsOf } from './summary.ts';
import { useStandIns } from './use-stand-ins.ts';

/** Finds the calls among these events whose result, in the current simulation, was only their tool's example. */
function useExampleCalls(events: RunEvent[]): EventOf<'call.ended'>[] {
  const sources = useShownSimulation()?.progress.sources;
  if (!sources) return [];
  return eventsOf(events, 'call.ended').filter(
    ({ call, result }) => result !== undefined && sources.get(call) === 'example',
  );
}

/** Marks a step in which an example or a person stood in for a reply, and the last step of a run that had any. */
export function StandInMark({ events }: { events: RunEvent[] }): ReactNode {
  const all = useRun(({ trace }) => trace.events);
  const isEnd = events.some(({ type }) => type === 'run.ended');
  const marked = isEnd ? all : events;
  const tools = useRealRun()?.standIns?.tools;
  const hasStandIn = marked.some((event) =>
    event.type === 'call.ended'
      ? tools?.includes(event.tool)
      : event.type === 'interrupt.opened' && event.interrupt.turn,
  );
  return (useExampleCalls(marked).length > 0 || hasStandIn || (isEnd && tools)) && <StandInBadge many={isEnd} />;
}

/** Says, beside the result of a simulation or a run, which of its replies came from stand-ins. */
export function StandInNote(): ReactNode {
  const calls = useExampleCalls(useRun(({ trace }) => trace.events));
  const tools = [...new Set(calls.map(({ tool }) => titleOfTool(tool)))];
  const standIns = useStandIns();
  if (standIns)
    return (
      <p className="text-muted text-xs wrap-anywhere">
        <StandInBadge many /> {describeStandIns(standIns)}
      </p>
    );
  if (tools.length === 0) return null;
  return (
    <p className="text-muted text-xs wrap-anywhere">
      <StandInBadge many /> {tools.length === 1 ? 'An example' : 'Examples'} stood in for {listed(tools)}. What came
      from there is the same for every input.
    </p>
  );
}
