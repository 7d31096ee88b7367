import type { RunView, SandboxView } from '@interlock/shared';
import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getRun } from '../../api/runs.ts';
import { getSandbox } from '../../api/sandbox.ts';
import { useRun } from '../../editor/session/run.ts';

export const SANDBOX_KEY = ['sandbox'];
export const RUNS_KEY = ['runs'];

export function useSandbox(): UseQueryResult<SandboxView> {
  return useQuery({ queryKey: SANDBOX_KEY, queryFn: getSandbox, staleTime: 0 });
}

export function useStoredRun(id: string): UseQueryResult<RunView> {
  return useQuery({ queryKey: [...RUNS_KEY, 'one', id], queryFn: () => getRun(id), staleTime: 0 });
}

/** Refetches the sandbox's ledger and the list of runs whenever the real run on screen changes them. */
export function useRefreshWithRun(): void {
  const client = useQueryClient();
  useEffect(() => {
    let seen = 0;
    return useRun.subscribe(({ source, trace }, before) => {
      if (source?.type !== 'real') return;
      const types = new Set(trace.events.slice(source === before.source ? seen : 0).map(({ type }) => type));
      seen = trace.events.length;
      if (types.has('call.ended') || types.has('call.retried')) client.invalidateQueries({ queryKey: SANDBOX_KEY });
      if (types.has('run.started') || types.has('interrupt.opened') || types.has('run.ended')) {
        client.invalidateQueries({ queryKey: RUNS_KEY });
      }
    });
  }, [client]);
}
