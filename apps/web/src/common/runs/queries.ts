import type { RunView, SandboxView } from '@interlock/shared';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getRun } from '../../api/runs.ts';
import { getSandbox } from '../../api/sandbox.ts';

export const SANDBOX_KEY = ['sandbox'];
/** Whatever refreshes the sandbox, such as a run's call, refreshes the quotas too. */
export const QUOTAS_KEY = [...SANDBOX_KEY, 'quotas'];
export const RUNS_KEY = ['runs'];

export function useSandbox(): UseQueryResult<SandboxView> {
  return useQuery({ queryKey: SANDBOX_KEY, queryFn: getSandbox, staleTime: 0 });
}

export function useStoredRun(id: string): UseQueryResult<RunView> {
  return useQuery({ queryKey: [...RUNS_KEY, 'one', id], queryFn: () => getRun(id), staleTime: 0 });
}
