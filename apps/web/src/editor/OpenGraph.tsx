import type { SavedGraph } from '@interlock/shared';
import { useQueryClient } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import { FileQuestion } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { getGraph } from '../api/graphs.ts';
import { draftsOf } from '../common/files/drafts.ts';
import { navigate } from '../common/navigation/route.ts';
import { loadPatternMatcher, mayUsePatterns } from '../document/re2-on-demand.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Editor } from './Editor.tsx';
import { SessionContext } from './session/hooks.ts';
import { createSession, type Session } from './session/session.ts';

/** Fetches a saved graph, and also the pattern matcher if the graph or one of its drafts needs it. */
async function fetchGraph(id: string): Promise<SavedGraph> {
  const saved = await getGraph(id);
  if ([saved, ...draftsOf(id)].some(({ document }) => mayUsePatterns(document))) await loadPatternMatcher();
  return saved;
}

/** Fetches a saved graph and opens a session on it, which lasts until the user leaves the editor. */
export function OpenGraph({ id }: { id: string }): ReactNode {
  const [outcome, setOutcome] = useState<Session | Error>();
  const queryClient = useQueryClient();
  useEffect(() => {
    let isWanted = true;
    let opened: Session | undefined;
    fetchGraph(id)
      .then((saved) => {
        if (!isWanted) return;
        opened = createSession(saved);
        setOutcome(opened);
      })
      .catch(setOutcome);
    return () => {
      isWanted = false;
      // React cleans up the editor's boxes after this, and a name box applies its text then. Closing waits for that.
      queueMicrotask(() => opened?.dispose().then(() => queryClient.invalidateQueries({ queryKey: ['graphs'] })));
    };
  }, [id, queryClient]);

  if (outcome === undefined) return null;
  if (!(outcome instanceof Error)) {
    return (
      <SessionContext value={outcome}>
        <ReactFlowProvider>
          <Editor />
        </ReactFlowProvider>
      </SessionContext>
    );
  }
  return (
    <main className="grid h-dvh place-items-center">
      <EmptyState
        icon={FileQuestion}
        title="This graph cannot be opened"
        action={<Button onClick={() => navigate('/')}>All graphs</Button>}
      >
        {outcome.message}
      </EmptyState>
    </main>
  );
}
