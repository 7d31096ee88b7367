import { useQueryClient } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import { FileQuestion } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { getGraph, newGraphId } from '../api/graphs.ts';
import { onServerBack } from '../api/outage.ts';
import { draftsOf, editedTemplates } from '../common/files/drafts.ts';
import { graphUrl, navigate, replacePath } from '../common/navigation/route.ts';
import { loadPatternMatcher, mayUsePatterns } from '../document/re2-on-demand.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { reporting, useMissingCode } from '../ui/on-demand.tsx';
import { Editor } from './Editor.tsx';
import { SessionContext } from './session/hooks.ts';
import type { Opened } from './session/saving.ts';
import { createSession, type Session } from './session/session.ts';

/** Either the `id` of a saved graph, or the name of a `template`. */
interface Wanted {
  id?: string;
  template?: string;
}

const loadTemplates = reporting(() => import('../common/files/templates.ts'));

async function fetchTemplate(template: string): Promise<Opened> {
  const document = (await loadTemplates()).TEMPLATES.get(template);
  if (!document) throw new Error(`There is no template “${template}”.`);
  return { id: editedTemplates().get(template) ?? newGraphId(), revision: 0, document, template };
}

/** Fetches a graph, and also the pattern matcher if the graph or one of its drafts needs it. */
async function fetchGraph({ id = '', template }: Wanted): Promise<Opened> {
  const graph = await (template ? fetchTemplate(template) : getGraph(id));
  if ([graph, ...draftsOf(graph.id)].some(({ document }) => mayUsePatterns(document)))
    await reporting(loadPatternMatcher)();
  return graph;
}

/** Opens a session on a graph, which lasts until the user leaves the editor. */
export function OpenGraph({ id, template }: Wanted): ReactNode {
  const [outcome, setOutcome] = useState<Session | Error>();
  const queryClient = useQueryClient();
  useEffect(() => {
    let isWanted = true;
    let opened: Session | undefined;
    async function open(): Promise<void> {
      const graph = await fetchGraph({ id, template });
      if (!isWanted || opened) return;
      opened = createSession(graph);
      opened.saving.subscribe(({ revision }, before) => {
        if (isWanted && before.revision === 0 && revision > 0) replacePath(graphUrl(graph.id));
      });
      setOutcome(opened);
    }
    const tryOpening = (): unknown => opened ?? open().catch((error) => setOutcome(opened ?? error));
    const retries = [onServerBack(tryOpening), useMissingCode.subscribe(({ missing }) => missing[0] ?? tryOpening())];
    tryOpening();
    return () => {
      isWanted = false;
      for (const stop of retries) stop();
      // React cleans up the editor's boxes after this, and a name box applies its text then. Closing waits for that.
      queueMicrotask(async () => {
        if (!opened) return;
        await opened.dispose();
        // A list that is still on its way may have been read before the last save.
        await queryClient.cancelQueries({ queryKey: ['graphs'] });
        await queryClient.invalidateQueries({ queryKey: ['graphs'] });
      });
    };
  }, [id, template, queryClient]);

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
