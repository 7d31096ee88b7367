import type { RevisionSummary } from '@interlock/shared';
import { GitCompareArrows, History } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { listRevisions } from '../../../api/graphs.ts';
import { onServerBack } from '../../../api/outage.ts';
import { useCan } from '../../../common/account/account.ts';
import { usePages } from '../../../common/listing/use-pages.ts';
import { formatTime } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Select } from '../../../ui/Select.tsx';
import { useAnalysis, useComparison, useSaving, useSession } from '../../session/hooks.ts';
import { useVersions } from '../../session/queries.ts';
import { restore } from '../../session/revisions.ts';
import { Findings } from '../../widgets/compare/Findings.tsx';

const LONGEST_SUMMARY = 80;

/** An option of a native list cannot wrap, so a long summary is cut. */
function summaryOf({ edits = [] }: RevisionSummary): string {
  const letters = [...edits.join(' ')];
  return letters.length > LONGEST_SUMMARY ? `${letters.slice(0, LONGEST_SUMMARY).join('')}…` : letters.join('');
}

export function ComparePanel(): ReactNode {
  const session = useSession();
  const id = session.graphId;
  const latest = useSaving((state) => state.revision);
  const { items: versions = [] } = useVersions();
  const mayEdit = useCan('edit');
  const { plan } = useAnalysis();
  const { revision, found, failure } = useComparison();
  const revisions = usePages(['revisions', id, latest], (cursor) => listRevisions(id, cursor), {
    enabled: latest > 1,
    placeholderData: (earlier) => earlier,
  });
  useEffect(
    () => onServerBack(() => failure && session.comparison.compareWith(revision)),
    [session, revision, failure],
  );
  if (latest <= 1) {
    return (
      <EmptyState icon={GitCompareArrows} title="Nothing to compare yet">
        Each edit is saved as a revision. Make one, and see here which runs it changes.
      </EmptyState>
    );
  }
  const published = versions.map((one) => ({
    revision: one.revision,
    label: `Version ${one.version}${one.live ? ', live' : ''} · ${formatTime(one.publishedAt)}`,
  }));
  const others = (revisions.items ?? []).map((item) => ({
    revision: item.revision,
    label: `Revision ${item.revision} · ${formatTime(item.updatedAt)} · ${summaryOf(item)}`,
  }));
  const options = [...published, ...others]
    .filter(
      (item, index, all) => item.revision < latest && all.findIndex((one) => one.revision === item.revision) === index,
    )
    .map((item) => ({ value: String(item.revision), label: item.label }));
  return (
    <>
      <div className="flex flex-col gap-2 border-line border-b p-3">
        <Field
          label="Compare the graph with"
          hint={revision === undefined && 'See what was edited since, and the runs that now go another way.'}
          error={failure ?? revisions.error?.message}
        >
          <Select
            placeholder="An earlier revision…"
            value={revision?.toString()}
            options={options}
            onChange={(chosen) => session.comparison.compareWith(Number(chosen))}
          />
        </Field>
        {revisions.showMore && (
          <Button size="sm" variant="ghost" className="self-start" onClick={revisions.showMore}>
            List older revisions
          </Button>
        )}
        {revision !== undefined && mayEdit && (
          <Button size="sm" icon={History} className="self-start" onClick={() => restore(session, revision)}>
            Restore revision {revision}
          </Button>
        )}
        {revision !== undefined && !found && !failure && (
          <p role="status" className="text-muted text-xs">
            {plan ? 'Comparing…' : 'Revisions are compared once the graph has no errors.'}
          </p>
        )}
      </div>
      {found && <Findings report={found.report} />}
    </>
  );
}
