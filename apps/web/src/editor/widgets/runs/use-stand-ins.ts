import type { StandIns } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { getRun } from '../../../api/runs.ts';
import { RUNS_KEY } from '../../../common/runs/queries.ts';
import { useRealRun } from '../../session/hooks.ts';

/** The stand-ins of the real run on show. A sandbox run may gain some after its start, when it first needs a model. */
export function useStandIns(): StandIns | undefined {
  const run = useRealRun();
  const { data } = useQuery({
    queryKey: [...RUNS_KEY, 'one', run?.id],
    queryFn: () => run && getRun(run.id),
    enabled: run?.mode === 'sandbox' && run.version === undefined && !run.standIns?.models.length,
  });
  return data?.standIns?.models.length ? data.standIns : (run?.standIns ?? data?.standIns);
}
