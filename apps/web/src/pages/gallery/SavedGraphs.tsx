import type { GraphSummary } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { listGraphs } from '../../api/graphs.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { announce } from '../../common/announce.ts';
import { usePages } from '../../common/listing/use-pages.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { toast } from '../../ui/toast.tsx';
import { CARD_GRID } from './GraphCard.tsx';
import { duplicateGraph } from './graph-actions.ts';
import { nameOf, SavedGraphCard } from './SavedGraphCard.tsx';

const DIALOGS = {
  delete: onDemand(async () => (await import('./DeleteDialog.tsx')).DeleteDialog),
  rename: onDemand(async () => (await import('./RenameDialog.tsx')).RenameDialog),
};

/** Lists the saved graphs. The `children` follow once the list has its height, so that nothing moves under a click. */
export function SavedGraphs({ children }: { children: ReactNode }): ReactNode {
  const [search, setSearch] = useState('');
  const {
    items: graphs,
    error,
    refetch,
    showMore,
  } = usePages(
    ['graphs', 'search', search],
    // The first page is short, so that the templates are never far below.
    (cursor) => listGraphs({ cursor, search, limit: cursor ? '30' : '10' }),
    { placeholderData: (earlier) => earlier, gcTime: 0 },
  );
  const [asked, setAsked] = useState<{ type: keyof typeof DIALOGS; graph: GraphSummary }>();
  const Dialog = asked && DIALOGS[asked.type];

  async function duplicate(graph: GraphSummary): Promise<void> {
    try {
      announce(`Made “${(await duplicateGraph(graph.id)).document.name}”.`);
      refetch();
    } catch (error) {
      toast(`“${nameOf(graph)}” was not duplicated. ${(error as Error).message}`, { tone: 'danger' });
    }
  }

  if (!graphs && !error && !search) return null;
  return (
    <>
      <section aria-labelledby="saved" className="flex flex-col gap-3">
        <div className="flex min-h-7 items-center justify-between gap-3">
          <h2 id="saved" className="shrink-0 font-semibold">
            Your graphs
          </h2>
          {(search || graphs?.[0]) && (
            <TextInput
              type="search"
              aria-label="Search your graphs"
              placeholder="Search by name"
              maxLength={200}
              className="max-w-56"
              value={search}
              onChange={setSearch}
            />
          )}
        </div>
        {error && (
          <Notice tone="danger">
            Your graphs cannot be listed. {error.message}
            <Button size="sm" onClick={refetch}>
              Try again
            </Button>
          </Notice>
        )}
        {graphs?.length === 0 && (
          <p role="status" className="rounded-xl border border-dashed px-4 py-3 text-muted wrap-anywhere">
            {search ? `No graph has “${search}” in its name.` : 'No graphs yet. '}
            {!search && (
              <Allowed to="edit">Change or run a template, start a blank graph, or drop a graph’s file here.</Allowed>
            )}
          </p>
        )}
        {graphs?.[0] && (
          <ul className={CARD_GRID}>
            {graphs.map((graph) => (
              <SavedGraphCard
                key={graph.id}
                graph={graph}
                onRename={() => setAsked({ type: 'rename', graph })}
                onDuplicate={() => duplicate(graph)}
                onDelete={() => setAsked({ type: 'delete', graph })}
              />
            ))}
          </ul>
        )}
        {showMore && (
          <Button className="self-start" onClick={showMore}>
            Show more
          </Button>
        )}
        {Dialog && (
          <Dialog
            graph={asked.graph}
            name={nameOf(asked.graph)}
            onClose={() => setAsked(undefined)}
            onChanged={refetch}
          />
        )}
      </section>
      {children}
    </>
  );
}
