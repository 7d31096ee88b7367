import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { RUNS_KEY, SANDBOX_KEY } from '../common/runs/queries.ts';
import { toast } from '../ui/toast.tsx';
import { useSession } from './session/hooks.ts';

function writeParameter(runId: string | undefined): void {
  const url = new URL(location.href);
  if (runId === undefined) url.searchParams.delete('run');
  else url.searchParams.set('run', runId);
  history.replaceState(history.state, '', url);
}

/** Keeps the id of the current real run in `?run=`, so that a reload or a link shows it again. */
export function useRunInUrl(): void {
  const { run, realRun, view } = useSession();
  useEffect(() => {
    const runId = new URLSearchParams(location.search).get('run');
    if (runId !== null) {
      realRun.open(runId).then(
        () => view.state.sidePanel !== 'run' && view.showSidePanel('run'),
        (error: Error) => toast(`The run in this link cannot be shown. ${error.message}`),
      );
    }
    return run.subscribe(({ source }, before) => {
      if (source !== before.source) writeParameter(source?.type === 'real' ? source.run.id : undefined);
    });
  }, [run, realRun, view]);
}

/** Refetches the sandbox's ledger and the list of runs as the current real run changes them. */
export function useRefreshWithRun(): void {
  const { run } = useSession();
  const client = useQueryClient();
  useEffect(() => {
    let seen = 0;
    return run.subscribe(({ source, trace }, before) => {
      if (source?.type !== 'real') return;
      const types = new Set(trace.events.slice(source === before.source ? seen : 0).map(({ type }) => type));
      seen = trace.events.length;
      if (types.has('call.ended') || types.has('call.retried')) client.invalidateQueries({ queryKey: SANDBOX_KEY });
      if (types.has('run.started') || types.has('interrupt.opened') || types.has('run.ended')) {
        client.invalidateQueries({ queryKey: RUNS_KEY });
      }
    });
  }, [run, client]);
}
