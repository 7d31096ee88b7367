import type { RunSummary } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listRuns } from '../../api/lists.ts';
import { cancelRun, retryRun } from '../../api/runs.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { useAllPages } from '../../common/listing/use-pages.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { runUrl } from '../../common/navigation/route.ts';
import { RUNS_KEY } from '../../common/runs/queries.ts';
import { ModeBadge } from '../../common/runs/StatusBadge.tsx';
import { formatTime } from '../../common/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

/**
 * Lists the runs that are stuck until someone retries or cancels them. The page's filters do not apply to this list.
 */
export function SetAsideRuns({ names }: { names?: Map<string, string> }): ReactNode {
  const { items = [] } = useAllPages([...RUNS_KEY, 'set aside'], (cursor) => listRuns({ setAside: 'true', cursor }));
  if (items.length === 0) return null;
  return (
    <section aria-label="Set aside" className="flex flex-col gap-2 rounded-xl border border-warn/50 bg-panel p-3">
      <h2 className="font-semibold">Set aside</h2>
      <p className="text-muted text-xs">
        Nothing moves these runs, and their calls may have taken effect. Cancelling undoes none of them.
      </p>
      <ul className="flex flex-col gap-2">
        {items.map((run) => (
          <Item key={run.id} run={run} name={names?.get(run.graphId) ?? 'A run'} />
        ))}
      </ul>
    </section>
  );
}

function Item({ run, name }: { run: RunSummary; name: string }): ReactNode {
  const client = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (act: typeof cancelRun) => act(run.id),
    onSettled: () => client.invalidateQueries({ queryKey: RUNS_KEY }),
  });
  return (
    <li className="flex flex-wrap items-center gap-2">
      <p className="min-w-48 flex-1 wrap-anywhere">
        <Link to={runUrl(run.graphId, run.id)}>
          {name}, started {formatTime(run.startedAt)}
        </Link>{' '}
        <ModeBadge run={run} />
        <span className="block text-muted text-xs">{run.setAside?.reason}</span>
      </p>
      <Allowed to="run">
        <Button disabled={isPending} onClick={() => mutate(retryRun)}>
          Retry
        </Button>
        <Button disabled={isPending} onClick={() => mutate(cancelRun)}>
          Cancel run
        </Button>
      </Allowed>
      {error && <Notice tone="danger">{error.message}</Notice>}
    </li>
  );
}
