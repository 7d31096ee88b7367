import type { GraphDocument, SavedGraph } from '@interlock/shared';
import { Trash2, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listGraphs } from '../../api/graphs.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { counted } from '../../common/drawing/describe.ts';
import { draftsOf } from '../../common/files/drafts.ts';
import { usePages } from '../../common/listing/use-pages.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { graphUrl } from '../../common/navigation/route.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { onDemand } from '../../ui/on-demand.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const DeleteDialog = onDemand(async () => (await import('./DeleteDialog.tsx')).DeleteDialog);

const nameOf = ({ document }: SavedGraph): string => document.name || 'Untitled graph';

export function contentsOf({ nodes, rules = [], scenarios = [] }: GraphDocument): string {
  const parts = [
    counted(nodes.length, 'node'),
    rules.length && counted(rules.length, 'rule'),
    scenarios.length && counted(scenarios.length, 'scenario'),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function SavedGraphs(): ReactNode {
  const { items: graphs, error, refetch, showMore } = usePages(['graphs'], listGraphs);
  const [toDelete, setToDelete] = useState<SavedGraph>();
  return (
    <section aria-labelledby="saved">
      <h2 id="saved" className="mb-3 font-semibold">
        Your graphs
      </h2>
      <div className="overflow-hidden rounded-xl border bg-panel empty:hidden">
        {error && (
          <EmptyState
            title="Your graphs cannot be listed"
            action={<Button onClick={() => refetch()}>Try again</Button>}
          >
            {error.message}
          </EmptyState>
        )}
        {graphs?.length === 0 && (
          <EmptyState icon={Workflow} title="No graphs yet">
            <Allowed to="edit">Open a template, start a blank graph, or drop a graph’s JSON file on this page.</Allowed>
          </EmptyState>
        )}
        {graphs && (
          <ul className="divide-y">
            {graphs.map((graph) => (
              <Row key={graph.id} graph={graph} onDelete={() => setToDelete(graph)} />
            ))}
          </ul>
        )}
      </div>
      {showMore && (
        <Button className="mt-3" onClick={showMore}>
          Show more
        </Button>
      )}
      {toDelete && (
        <DeleteDialog
          graph={toDelete}
          name={nameOf(toDelete)}
          onClose={() => setToDelete(undefined)}
          onDeleted={refetch}
        />
      )}
    </section>
  );
}

function Row({ graph, onDelete }: { graph: SavedGraph; onDelete: () => void }): ReactNode {
  const errors = graph.diagnostics.filter(({ severity }) => severity === 'error').length;
  return (
    <li className="relative flex h-11 items-center gap-3 pr-2 pl-4 hover:bg-sunken/60">
      <Workflow aria-hidden size={15} className="shrink-0 text-faint" />
      <Link
        to={graphUrl(graph.id)}
        className="truncate rounded-sm font-medium after:absolute after:inset-0 max-sm:grow"
      >
        {nameOf(graph)}
      </Link>
      {graph.live && <Badge tone="ok">Version {graph.live.version} is live</Badge>}
      {errors > 0 && <Badge tone="danger">{counted(errors, 'error')}</Badge>}
      {draftsOf(graph.id).length > 0 && <Badge tone="warn">Unsaved edits</Badge>}
      <span className="ml-auto whitespace-nowrap text-faint text-xs max-sm:hidden">{contentsOf(graph.document)}</span>
      <span className="w-40 shrink-0 text-right text-faint text-xs tabular-nums max-sm:hidden">
        {WHEN.format(graph.updatedAt)}
      </span>
      <Allowed to="edit">
        <IconButton label={`Delete ${nameOf(graph)}`} icon={Trash2} className="relative" onClick={onDelete} />
      </Allowed>
    </li>
  );
}
