import type { ConfigView, Probe } from '@interlock/shared';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getConfig, probe } from '../../api/connections.ts';
import { useCan } from '../../common/account/account.ts';

export const CONFIG_KEY = ['config'];
export const PROBES_KEY = ['probes'];

export function useConfig(): UseQueryResult<ConfigView> {
  return useQuery({ queryKey: CONFIG_KEY, queryFn: getConfig });
}

/** Asked when it is first shown and on request, and never in the background: asking a model costs tokens. */
export function useProbe(what: 'connections' | 'models', name: string, enabled: boolean): UseQueryResult<Probe> {
  const canProbe = useCan('edit');
  const queryFn = (): Promise<Probe> => probe(what, name);
  return useQuery({
    queryKey: [...PROBES_KEY, what, name],
    queryFn,
    enabled: enabled && canProbe,
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });
}
