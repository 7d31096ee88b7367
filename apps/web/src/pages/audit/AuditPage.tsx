import type { AuditEntry } from '@interlock/shared';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { listAudit } from '../../api/lists.ts';
import { Choice, FilterBar } from '../../common/listing/FilterBar.tsx';
import { useFilters, useGraphNames } from '../../common/listing/filters.ts';
import { PagedTable } from '../../common/listing/Table.tsx';
import { usePages } from '../../common/listing/use-pages.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { graphUrl, reportUrl } from '../../common/navigation/route.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { ACTIONS } from './describe-entry.ts';
import { EntryRow } from './EntryRow.tsx';

export function AuditPage(): ReactNode {
  const filters = useFilters(['action', 'who', 'runId', 'version']);
  const names = useGraphNames();
  const pages = usePages(['audit', filters.query], (cursor) => listAudit({ ...filters.query, cursor }));
  // Only an admin may list people, so the filter offers the people seen in the log so far.
  const people = useRef(new Map<string, string>()).current;
  for (const { who } of pages.items ?? []) if (!people.has(who.id)) people.set(who.id, who.name);
  return (
    <PageBody
      title="Audit log"
      hint="Who answered, published, overrode or signed off what, and when. No entry can be changed."
    >
      <FilterBar filters={filters}>
        <Choice filters={filters} name="action" label="Action" all="All actions" options={ACTIONS} />
        <Choice
          filters={filters}
          name="who"
          label="Who"
          all="Anyone"
          options={[...people].map(([value, label]) => ({ value, label }))}
        />
      </FilterBar>
      <PagedTable
        label="Audit log"
        columns={['When', 'Who', 'What', 'Graph']}
        pages={pages}
        row={(entry) => (
          <EntryRow key={entry.id} entry={entry}>
            <td className="w-64 wrap-anywhere">{names && <Subject entry={entry} names={names} />}</td>
          </EntryRow>
        )}
        empty={
          <EmptyState icon={ScrollText} title="No entries">
            Answers, publications, overrides and sign-offs that match the filters are listed here.
          </EmptyState>
        }
      />
    </PageBody>
  );
}

function Subject({ entry: { graphId, version }, names }: { entry: AuditEntry; names: Map<string, string> }): ReactNode {
  if (graphId === undefined) return null;
  const name = names.get(graphId);
  if (version !== undefined) {
    return (
      <Link to={reportUrl(graphId, version)}>
        {name ?? 'A deleted graph'}, version {version}
      </Link>
    );
  }
  return name ? <Link to={graphUrl(graphId)}>{name}</Link> : <span className="text-muted">A deleted graph</span>;
}
