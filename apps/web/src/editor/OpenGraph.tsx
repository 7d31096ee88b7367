import type { SavedGraph } from '@interlock/shared';
import { useQueryClient } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import { FileQuestion } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { getGraph } from '../api/graphs.ts';
import { groupDigitsAs } from '../common/digits.ts';
import { draftsOf } from '../common/files/drafts.ts';
import { navigate } from '../common/navigation/route.ts';
import { loadPatternMatcher, mayUsePatterns } from '../document/re2-on-demand.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { toast } from '../ui/toast.tsx';
import { Editor } from './Editor.tsx';
import { openGraph } from './session/autosave.ts';
import { closeOverlay } from './session/dialog.ts';
import { flushSave, useDocument } from './session/document.ts';
import { resetView, useView } from './session/view.ts';

/** A saved graph, once all the code that checks it is there. */
async function fetchGraph(id: string): Promise<SavedGraph> {
  const saved = await getGraph(id);
  if ([saved, ...draftsOf(id)].some(({ document }) => mayUsePatterns(document))) await loadPatternMatcher();
  return saved;
}

/** Loads a saved graph into the stores, and shows the editor once it is there. */
export function OpenGraph({ id }: { id: string }): ReactNode {
  const [outcome, setOutcome] = useState<'open' | Error>();
  const queryClient = useQueryClient();
  useEffect(() => {
    let isWanted = true;
    const stopFollowing = useDocument.subscribe(({ document }) => groupDigitsAs(document));
    fetchGraph(id).then((saved) => {
      if (!isWanted) return;
      resetView();
      closeOverlay();
      // A graph that has scenarios is ready to be tried.
      if (saved.document.scenarios?.length) useView.setState({ sidePanel: 'run' });
      if (openGraph(saved)) toast('Restored edits that had not been saved.');
      setOutcome('open');
    }, setOutcome);
    return () => {
      isWanted = false;
      stopFollowing();
      groupDigitsAs();
      // What cannot be saved now stays as a draft.
      Promise.allSettled([flushSave()]).then(() => queryClient.invalidateQueries({ queryKey: ['graphs'] }));
    };
  }, [id, queryClient]);

  if (outcome === undefined) return null;
  if (outcome === 'open') {
    return (
      <ReactFlowProvider>
        <Editor />
      </ReactFlowProvider>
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
