import type { ConfigView, Probe, VersionSummary } from '@interlock/shared';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getConfig, probe } from '../../api/connections.ts';
import { listVersions, VERSIONS_KEY } from '../../api/versions.ts';
import { useCan } from '../../common/account/account.ts';
import { type Pages, useAllPages } from '../../common/listing/use-pages.ts';
import { useSaving, useSession } from './hooks.ts';

export const CONFIG_KEY = ['config'];
export const PROBES_KEY = ['probes'];

export function useConfig(): UseQueryResult<ConfigView> {
  return useQuery({ queryKey: CONFIG_KEY, queryFn: getConfig });
}

/** Probes when first shown and on request. It never probes in the background, because asking a model costs tokens. */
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

/** The published versions of the open graph, the latest first. */
export function useVersions(): Pages<VersionSummary> {
  const { graphId } = useSession();
  const isSaved = useSaving(({ revision }) => revision > 0);
  return useAllPages([VERSIONS_KEY, graphId, isSaved], async (cursor) =>
    isSaved ? listVersions(graphId, cursor) : { items: [] },
  );
}

export const useLiveVersion = (): VersionSummary | undefined => useVersions().items?.find(({ live }) => live);
