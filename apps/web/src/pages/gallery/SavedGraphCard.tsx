import type { GraphSummary } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { Copy, Pencil, Trash2, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { getRevision } from '../../api/graphs.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { counted } from '../../common/drawing/describe.ts';
import { ErrorBoundary } from '../../common/ErrorBoundary.tsx';
import { draftsOf } from '../../common/files/drafts.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { graphUrl } from '../../common/navigation/route.ts';
import { Badge } from '../../ui/Badge.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { contentsOf, GraphCard, Thumbnail } from './GraphCard.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
/** A larger graph would be slow to fetch and lay out, and its picture a blur. */
const LARGEST_DRAWN = { nodes: 150, size: 500_000 };

export const nameOf = ({ name }: GraphSummary): string => name || 'Untitled graph';

interface SavedGraphCardProps {
  graph: GraphSummary;
  onRename: () => void;
  onDuplicate: () => Promise<void>;
  onDelete: () => void;
}

export function SavedGraphCard({ graph, onRename, onDuplicate, onDelete }: SavedGraphCardProps): ReactNode {
  const name = nameOf(graph);
  return (
    <GraphCard picture={<Picture graph={graph} />}>
      <h3 className="font-semibold">
        <Link to={graphUrl(graph.id)} title={name} className="block truncate rounded-sm after:absolute after:inset-0">
          {name}
        </Link>
      </h3>
      <p className="text-muted text-xs">{contentsOf(graph)}</p>
      <p className="flex flex-wrap gap-1 empty:hidden">
        {graph.live && <Badge tone="ok">Version {graph.live.version} is live</Badge>}
        {graph.errors > 0 && <Badge tone="danger">{counted(graph.errors, 'error')}</Badge>}
        {draftsOf(graph.id).length > 0 && <Badge tone="warn">Unsaved edits</Badge>}
      </p>
      <div className="-mr-1 -mb-1 mt-auto flex h-6 items-center">
        <p className="flex-1 truncate text-2xs text-faint tabular-nums">{WHEN.format(graph.updatedAt)}</p>
        <Allowed to="edit">
          <span className="relative flex">
            <IconButton size="sm" label={`Rename ${name}`} icon={Pencil} onClick={onRename} />
            <IconButton size="sm" label={`Duplicate ${name}`} icon={Copy} onClick={onDuplicate} />
            <IconButton size="sm" label={`Delete ${name}`} icon={Trash2} onClick={onDelete} />
          </span>
        </Allowed>
      </div>
    </GraphCard>
  );
}

function Picture({ graph: { id, revision, nodes, size } }: { graph: GraphSummary }): ReactNode {
  const isDrawn = nodes > 0 && nodes <= LARGEST_DRAWN.nodes && size <= LARGEST_DRAWN.size;
  const { data } = useQuery({
    queryKey: ['picture', id, revision],
    queryFn: () => getRevision(id, revision),
    enabled: isDrawn,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const icon = <Workflow aria-hidden size={28} strokeWidth={1.5} className="mx-auto h-full text-faint" />;
  if (!isDrawn) return icon;
  return <ErrorBoundary fallback={icon}>{data && <Thumbnail document={data.document} />}</ErrorBoundary>;
}
