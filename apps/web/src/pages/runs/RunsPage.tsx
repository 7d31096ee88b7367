import { type RunSummary, type Settlement, statusSchema } from '@interlock/shared';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { listRuns } from '../../api/lists.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { Choice, FilterBar } from '../../common/listing/FilterBar.tsx';
import { useFilters, useGraphNames } from '../../common/listing/filters.ts';
import { PagedTable, Time } from '../../common/listing/Table.tsx';
import { usePages } from '../../common/listing/use-pages.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { reportUrl, runUrl } from '../../common/navigation/route.ts';
import { ModeBadge, StatusBadge } from '../../common/runs/StatusBadge.tsx';
import { WaitsFor } from '../../common/runs/WaitsFor.tsx';
import { plainInput, sentenceCase, settlementWord } from '../../common/words.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { OlderRuns } from './OlderRuns.tsx';
import { SetAsideRuns } from './SetAsideRuns.tsx';
import { TrafficPanel } from './TrafficPanel.tsx';
import { TroubledSchedules } from './TroubledSchedules.tsx';
import { UnsettledNotice, UnsettledRun } from './Unsettled.tsx';
import { ValueSearch } from './ValueSearch.tsx';

const STATUSES = statusSchema.options.map((value) => ({ value, label: sentenceCase(value) }));
const SETTLED = [
  { value: 'false', label: 'Unknown, not settled' },
  { value: 'true', label: 'Unknown, settled' },
];

/** `did_not_happen` is also recorded for a call that was done and then undone. */
const OUTCOMES: Record<Settlement['outcome'], string> = {
  happened: 'took effect',
  partly_happened: 'partly took effect',
  did_not_happen: 'not done, or undone',
};

export function RunsPage(): ReactNode {
  const filters = useFilters(['value', 'status', 'settled']);
  const { query } = filters;
  const names = useGraphNames();
  const pages = usePages(['runs', query], (cursor) => listRuns({ ...query, cursor }));
  const isPainted = query.graphId !== undefined && query.value === undefined && pages.items?.length !== 0;
  const noFilters = Object.fromEntries(Object.keys(query).map((name) => [name, undefined]));
  const showUnsettled = (): void => filters.choose({ ...noFilters, settled: 'false' });
  return (
    <PageBody title="Runs" hint="Choose a graph to see how often each edge was taken, and where the time goes.">
      <SetAsideRuns names={names} />
      <TroubledSchedules names={names} />
      <FilterBar filters={filters}>
        <ValueSearch filters={filters} />
        <Choice filters={filters} name="status" label="Status" all="Any status" options={STATUSES} />
        <Choice filters={filters} name="settled" label="Settlement" all="Any" options={SETTLED} />
      </FilterBar>
      {query.settled !== 'false' && <UnsettledNotice onShow={showUnsettled} />}
      <Allowed to="publish">{query.graphId && <OlderRuns graphId={query.graphId} runs={pages.items ?? []} />}</Allowed>
      {isPainted && <TrafficPanel query={query} />}
      <PagedTable
        label="Runs"
        columns={['Started', 'Input', 'Graph', 'Ran', 'Status']}
        pages={pages}
        row={(run) => (
          <Row key={run.id} run={run} names={names} onChoose={() => filters.choose({ graphId: run.graphId })} />
        )}
        empty={
          <EmptyState icon={Activity} title="No runs">
            {query.value === undefined
              ? 'Runs that match the filters are listed here, the newest first.'
              : 'Give a whole value from a run’s input, or from the arguments, key or result of one of its writes.'}
          </EmptyState>
        }
      />
    </PageBody>
  );
}

interface RowProps {
  run: RunSummary;
  names?: Map<string, string>;
  onChoose: () => void;
}

function Row({ run, names, onChoose }: RowProps): ReactNode {
  const { id, graphId, version, revision } = run;
  const input = <span className="line-clamp-2 wrap-anywhere">{plainInput(run)}</span>;
  return (
    <tr>
      <td className="w-px max-sm:-order-1">
        <Time at={run.startedAt} />
      </td>
      <td className="min-w-48 basis-full">
        {names?.has(graphId) ? (
          <Link to={runUrl(graphId, id)} className="block w-fit">
            {input}
          </Link>
        ) : (
          input
        )}
        <WaitsFor run={run} className="line-clamp-2 text-muted text-xs wrap-anywhere" />
        {run.status === 'unknown' && !run.settlement && <UnsettledRun run={run} />}
      </td>
      <td className="min-w-40">
        {names && (
          <button
            type="button"
            title="Show only its runs"
            className="rounded-sm text-left hover:underline"
            onClick={onChoose}
          >
            {names.get(graphId) ?? 'A deleted graph'}
          </button>
        )}
      </td>
      <td className="whitespace-nowrap">
        <span className="mr-2">
          {version ? <Link to={reportUrl(graphId, version)}>Version {version}</Link> : `Draft, revision ${revision}`}
        </span>
        <ModeBadge run={run} />
      </td>
      <td className="w-32 max-sm:-order-1">
        <StatusBadge status={run.status} cause={run.cause} />
        {run.status === 'unknown' && (
          <span className="mt-0.5 block text-muted text-xs">
            {settlementWord(run)}
            {run.settlement && `: ${OUTCOMES[run.settlement.outcome]}`}
          </span>
        )}
      </td>
    </tr>
  );
}
