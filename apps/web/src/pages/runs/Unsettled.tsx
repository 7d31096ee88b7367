import type { RunSummary } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getRevision } from '../../api/graphs.ts';
import { listRuns } from '../../api/lists.ts';
import { Allowed } from '../../common/account/Allowed.tsx';
import { EffectWords } from '../../common/runs/EffectWords.tsx';
import { RUNS_KEY, useStoredRun } from '../../common/runs/queries.ts';
import { SettleForm } from '../../common/runs/Settlement.tsx';
import { ModeBadge } from '../../common/runs/StatusBadge.tsx';
import { plainInput } from '../../common/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

/** Says how many runs wait to be settled, since newer runs push them off the first page. */
export function UnsettledNotice({ onShow }: { onShow: () => void }): ReactNode {
  const { data } = useQuery({
    queryKey: [...RUNS_KEY, 'unsettled'],
    queryFn: () => listRuns({ settled: 'false' }),
    staleTime: 0,
  });
  const count = data?.items.length ?? 0;
  if (count === 0) return null;
  const runs = data?.next === undefined ? `${count} runs` : `More than ${count} runs`;
  return (
    <div className="flex items-center gap-2 rounded-lg bg-warn-soft py-1.5 pr-1.5 pl-3 text-warn print:hidden">
      <CircleHelp aria-hidden size={15} className="shrink-0" />
      <p className="flex-1">
        {count === 1 ? '1 run ended unknown and is not settled.' : `${runs} ended unknown and are not settled.`}
      </p>
      <Button size="sm" onClick={onShow}>
        {count === 1 ? 'Show it' : 'Show them'}
      </Button>
    </div>
  );
}

/** Shows what an unsettled run has done, with the form that settles it. */
export function UnsettledRun({ run: summary }: { run: RunSummary }): ReactNode {
  const { id, graphId, revision } = summary;
  const { data: run, error } = useStoredRun(id);
  const { data: graph } = useQuery({
    queryKey: ['revision', graphId, revision],
    queryFn: () => getRevision(graphId, revision),
    retry: false,
  });
  const [isSettling, setSettling] = useState(false);
  if (!run) return error && <p className="mt-1 text-danger text-xs">{error.message}</p>;
  return (
    <div className="mt-1.5 flex flex-col items-start gap-2 pb-0.5">
      <EffectWords run={run} document={graph?.document} brief />
      <Allowed to="answer">
        <Button size="sm" className="print:hidden" onClick={() => setSettling(true)}>
          Settle…
        </Button>
      </Allowed>
      {isSettling && (
        <Dialog
          title="Settle this run"
          description={<span className="line-clamp-2">{plainInput(run)}</span>}
          onClose={() => setSettling(false)}
        >
          <div className="flex flex-col gap-3">
            <div className="flex flex-col items-start gap-1.5 rounded-lg bg-sunken p-2.5">
              <ModeBadge run={run} />
              <EffectWords run={run} document={graph?.document} />
            </div>
            <SettleForm run={run} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
