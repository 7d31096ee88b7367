import type { RunSummary } from '@interlock/shared';
import type { ReactNode } from 'react';
import { listRuns } from '../../../api/lists.ts';
import { usePages } from '../../../common/listing/use-pages.ts';
import { RUNS_KEY } from '../../../common/runs/queries.ts';
import { StatusBadge } from '../../../common/runs/StatusBadge.tsx';
import { WaitsFor } from '../../../common/runs/WaitsFor.tsx';
import { formatTime, plainInput, sentenceCase, settlementWord } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useRealRun, useRunStatus, useSaving, useSession } from '../../session/hooks.ts';

export function PastRuns(): ReactNode {
  const { graphId } = useSession();
  const { items: runs, error, showMore } = usePages([...RUNS_KEY, graphId], (cursor) => listRuns({ graphId, cursor }));
  return (
    <Section title="Past runs" collapsible>
      {error && !runs && <Notice tone="warn">{error.message}</Notice>}
      {runs?.length === 0 && <p className="text-faint text-xs">None yet. Each run is kept here, with its path.</p>}
      <ul className="-mx-1.5 empty:hidden">
        {runs?.map((run) => (
          <PastRun key={run.id} run={run} />
        ))}
      </ul>
      {showMore && (
        <Button size="sm" onClick={showMore}>
          Show older runs
        </Button>
      )}
    </Section>
  );
}

function PastRun({ run }: { run: RunSummary }): ReactNode {
  const session = useSession();
  const isShown = useRealRun()?.id === run.id;
  const shownStatus = useRunStatus();
  const isOlder = useSaving(({ revision }) => run.revision < revision);
  return (
    <li>
      <button
        type="button"
        aria-current={isShown}
        onClick={() => session.realRun.open(run.id).catch((error: Error) => toast(error.message))}
        className="flex w-full items-center gap-2 rounded-md px-1.5 py-1 text-left -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-accent-soft"
      >
        <span className="min-w-0 flex-1 text-xs">
          <span className="block truncate">{plainInput(run)}</span>
          <span className="block truncate text-2xs text-muted">
            {formatTime(run.startedAt)} · {run.standIns ? 'Stand-ins' : sentenceCase(run.mode)}
            {run.status === 'unknown' && ` · ${settlementWord(run)}`}
            {run.version ? ` · version ${run.version}` : isOlder && ` · older revision (${run.revision})`}
          </span>
          {!isShown && <WaitsFor run={run} className="block truncate text-2xs text-muted" />}
        </span>
        <StatusBadge status={isShown ? shownStatus : run.status} cause={run.cause} />
      </button>
    </li>
  );
}
