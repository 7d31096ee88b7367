import { CircleStop, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { duration } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';
import { simulationOf, useShownSimulation } from '../../session/simulation.ts';

/** Cancels a simulation where it waits for a question, an event or a delay, or takes its cancel back. */
export function CancelButton(): ReactNode {
  const session = useSession();
  const simulation = useShownSimulation();
  if (!simulation) return null;
  const { circumstances = {} } = simulation.script;
  const { open, events } = simulation.progress;
  const [now, cancelAt] = [events.at(-1)?.at ?? 0, circumstances.cancelAfterMs ?? Infinity];
  const isCancelled = cancelAt <= now;
  if (!isCancelled && !open.some(({ type }) => type === 'ask' || type === 'receive' || type === 'delay')) return null;
  const cancelAfterMs = isCancelled ? undefined : now;
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={isCancelled ? Undo2 : CircleStop}
      onClick={() => simulationOf(session).changeCircumstances({ cancelAfterMs })}
    >
      {isCancelled ? `Take back the cancel at ${duration(cancelAt)}` : 'Cancel the run here'}
    </Button>
  );
}
