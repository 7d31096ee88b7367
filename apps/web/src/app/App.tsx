import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { afterOutage, onServerBack, useOutage } from '../api/outage.ts';
import { Allowed } from '../common/account/Allowed.tsx';
import { useAccount } from '../common/account/account.ts';
import { useAnnouncement } from '../common/announce.ts';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { ImportAnywhere } from '../common/files/ImportAnywhere.tsx';
import { useRoute } from '../common/navigation/route.ts';
import { Rewording } from '../ui/current-words.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { Toaster } from '../ui/toast.tsx';
import { MissingCode } from './MissingCode.tsx';
import { OpenPage } from './OpenPage.tsx';
import { SignInPrompt } from './SignInPrompt.tsx';

const OpenGraph = onDemand(async () => (await import('../editor/OpenGraph.tsx')).OpenGraph);

// The server is usually on this machine, so it may answer while the browser thinks that it is offline.
const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: 1, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

onServerBack(() => queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' }));

function WithCurrentWords({ children }: { children: ReactNode }): ReactNode {
  return <Rewording value={useOutage(({ isDown }) => (isDown ? String : afterOutage))}>{children}</Rewording>;
}

export function App(): ReactNode {
  const { path, graphId, template } = useRoute();
  const caller = useAccount((account) => account.caller);
  return (
    <QueryClientProvider client={queryClient}>
      <WithCurrentWords>
        {caller && (
          <ErrorBoundary key={path}>
            {graphId || template ? (
              <OpenGraph id={graphId} template={template} />
            ) : (
              <OpenPage path={path} caller={caller} />
            )}
          </ErrorBoundary>
        )}
        <SignInPrompt />
        <Allowed to="edit">
          <ImportAnywhere />
        </Allowed>
        <Announcer />
        <Toaster />
        <MissingCode />
      </WithCurrentWords>
    </QueryClientProvider>
  );
}

function Announcer(): ReactNode {
  const { text, count } = useAnnouncement();
  return (
    <div aria-live="polite" className="sr-only" data-testid="announcer">
      {/* A new element each time, so that the same words are read again. */}
      <p key={count}>{text}</p>
    </div>
  );
}
