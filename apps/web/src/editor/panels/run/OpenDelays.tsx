import type { RunSummary } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { isTooLate } from '../../../api/client.ts';
import { skipDelay } from '../../../api/runs.ts';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { Countdown } from '../../../common/runs/Countdown.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useRun, useSession } from '../../session/hooks.ts';

const MOST_SHOWN = 3;

/** Shows the delays that a run on the server waits in, the first to end first. A sandbox run's can be skipped. */
export function OpenDelays({ run }: { run: RunSummary }): ReactNode {
  const session = useSession();
  const { delays, skippedMs } = useRun().trace;
  const skip = useMutation({ mutationFn: (id: string) => skipDelay(run.id, id) });
  const open = [...delays.values()].sort((one, other) => one.until - other.until);
  if (open.length === 0) return null;
  return (
    <>
      {open.slice(0, MOST_SHOWN).map(({ id, node, until }) => (
        <section
          key={id}
          aria-label={`Delay at ${session.document.titleAt(node)}`}
          className="flex items-center gap-2 rounded-lg border p-2.5"
        >
          <div className="flex min-w-0 flex-1 flex-col gap-0.5">
            <p className="font-medium wrap-anywhere">{session.document.titleAt(node)}</p>
            <p className="text-faint text-xs">
              <Countdown isDelay deadline={until - skippedMs} />
            </p>
          </div>
          {run.mode === 'sandbox' && (
            <Allowed to="run">
              <Button
                size="sm"
                icon={FastForward}
                title="Moves this run’s clock to the end of the delay"
                disabled={skip.variables === id && !skip.isError}
                onClick={() => skip.mutate(id)}
              >
                Skip the delay
              </Button>
            </Allowed>
          )}
        </section>
      ))}
      {open.length > MOST_SHOWN && <p className="text-faint text-xs">And {open.length - MOST_SHOWN} more.</p>}
      {skip.error && !isTooLate(skip.error) && <Notice tone="danger">{skip.error.message}</Notice>}
    </>
  );
}
