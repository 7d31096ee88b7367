import type { RunSummary } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { listVersions, VERSIONS_KEY } from '../../api/versions.ts';
import { MoveRunsDialog } from '../../common/runs/MoveRunsDialog.tsx';
import { Button } from '../../ui/Button.tsx';

/** Offers to move a graph's runs to its live version, if one of those listed waits on an older one. */
export function OlderRuns({ graphId, runs }: { graphId: string; runs: RunSummary[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const waiting = runs.flatMap(({ status, version }) => (status === 'waiting' && version) || []);
  const { data } = useQuery({
    queryKey: [VERSIONS_KEY, graphId, 'latest'],
    queryFn: () => listVersions(graphId),
    enabled: waiting.length > 0,
  });
  const live = data?.items.find((version) => version.live)?.version;
  if (live === undefined) return null;
  return (
    <>
      {waiting.some((version) => version < live) && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-xl border bg-panel px-3 py-2">
          <p>Version {live} is live, and some runs still wait on an older one.</p>
          <Button onClick={() => setOpen(true)}>Move runs…</Button>
        </div>
      )}
      {isOpen && <MoveRunsDialog graphId={graphId} version={live} onClose={() => setOpen(false)} />}
    </>
  );
}
