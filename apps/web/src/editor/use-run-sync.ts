import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { RUNS_KEY, SANDBOX_KEY } from '../common/runs/queries.ts';
import { useSession } from './session/hooks.ts';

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
      if (
        types.has('run.started') ||
        types.has('run.moved') ||
        types.has('interrupt.opened') ||
        types.has('receive.opened') ||
        types.has('delay.started') ||
        types.has('run.ended')
      ) {
        client.invalidateQueries({ queryKey: RUNS_KEY });
      }
    });
  }, [run, client]);
}
