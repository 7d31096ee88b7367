import { compile, type Plan } from '@interlock/engine';
import type { GraphDocument, RunMode } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { useShallow } from 'zustand/react/shallow';
import { getRevision } from '../../../api/graphs.ts';
import { useAccount } from '../../../common/account/account.ts';
import { toolOperationsOf } from '../../../document/dependencies.ts';
import { useDocument, useRun, useSession, useStore } from '../../session/hooks.ts';
import { useConfig, useLiveVersion } from '../../session/queries.ts';

interface Published {
  version: number;
  revision: number;
  document: GraphDocument;
  plan?: Plan;
}

export interface NextRun {
  mode: RunMode;
  /** Set once the user has chosen to run the live version in place of the draft, and it has loaded. */
  published?: Published;
  /** Why the live version did not load. */
  error: Error | null;
  /** Whether the user may choose to run the draft live. On a server with accounts, nobody may. */
  mayGoLive: boolean;
  /** Whether any tool reaches the sandbox. */
  usesSandbox: boolean;
}

/** Works out what Run would start now. The top bar and the panel both ask here, so they cannot disagree. */
export function useNextRun(): NextRun {
  const choice = useStore(useSession().realRun, (state) => state.choice);
  const live = useLiveVersion();
  const { data, error } = useQuery({
    queryKey: ['published', live?.graphId, live?.version],
    queryFn: async () => {
      if (!live) return null;
      const { document } = await getRevision(live.graphId, live.revision);
      return { version: live.version, revision: live.revision, document, plan: compile(document).plan };
    },
    enabled: choice === 'published',
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
  const published = (choice === 'published' && data) || undefined;
  const isLocal = useAccount(({ caller }) => caller?.kind === 'local');
  const configured = useConfig().data?.connections.map(({ name }) => name) ?? [];
  const named = useDocument(
    useShallow(({ document }) => [
      ...new Set(toolOperationsOf(published?.document ?? document).map(({ connection }) => connection)),
    ]),
  );
  const namesConfigured = named.some((name) => configured.includes(name));
  const mayGoLive = isLocal && namesConfigured;
  const isLive = published ? namesConfigured || named.some((name) => name !== 'bank') : mayGoLive && choice === 'live';
  const usesSandbox = isLive ? named.includes('bank') && !configured.includes('bank') : named.length > 0;
  return { mode: isLive ? 'live' : 'sandbox', published, error, mayGoLive, usesSandbox };
}

/** Whether the real run on show ended `unknown`. Running it again could pay twice, so Run is then not put forward. */
export const useIsInDoubt = (): boolean =>
  useRun(({ source, trace }) => source?.type === 'real' && trace.ended?.status === 'unknown');
