import type { AuditEntry } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Time } from '../../common/listing/Table.tsx';
import { Link } from '../../common/navigation/Link.tsx';
import { runUrl } from '../../common/navigation/route.ts';
import { StandInBadge } from '../../common/runs/StandInBadge.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { describeEntry } from './describe-entry.ts';

/** A row that shows an audit entry's time, author and action. `children` are extra cells. */
export function EntryRow({ entry, children }: { entry: AuditEntry; children?: ReactNode }): ReactNode {
  const { at, who, graphId, runId } = entry;
  const { summary, details } = describeEntry(entry);
  return (
    <tr>
      <td className="w-px">
        <Time at={at} />
      </td>
      <td className="w-40 print:w-28">
        {who.name} {who.kind === 'service' && <Badge>Service</Badge>}
      </td>
      <td className="min-w-56 basis-full wrap-anywhere">
        {summary} {entry.detail.standIns && <StandInBadge many />}
        {details && <p className="text-muted text-xs">{details}</p>}
        {graphId && runId && (
          <Link to={runUrl(graphId, runId)} className="block w-fit text-xs">
            Run {runId}
          </Link>
        )}
      </td>
      {children}
    </tr>
  );
}
