import type { AuditEntry } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Time } from '../../common/listing/Table.tsx';
import { Link } from '../../common/navigation/Link.tsx';
import { runUrl } from '../../common/navigation/urls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { deedOf } from './deeds.ts';

/** When, who and what. `children` are further cells. */
export function EntryRow({ entry, children }: { entry: AuditEntry; children?: ReactNode }): ReactNode {
  const { at, who, graphId, runId } = entry;
  const { summary, particulars } = deedOf(entry);
  return (
    <tr>
      <td className="w-px">
        <Time at={at} />
      </td>
      <td className="w-40 print:w-28">
        {who.name} {who.kind === 'service' && <Badge>Service</Badge>}
      </td>
      <td className="min-w-56 basis-full wrap-anywhere">
        {summary}
        {particulars && <p className="text-muted text-xs">{particulars}</p>}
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
