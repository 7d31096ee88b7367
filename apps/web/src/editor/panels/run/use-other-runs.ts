import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { watchActivity } from '../../../api/events.ts';
import { RUNS_KEY, SANDBOX_KEY } from '../../../common/runs/queries.ts';
import { useFirstUse } from '../../../ui/use-first-use.ts';
import { useRealRun, useSession } from '../../session/hooks.ts';

/** Refetches the ledger and the past runs when any run moves, also one that is not on show. */
export function useOtherRuns(): void {
  const { graphId } = useSession();
  const client = useQueryClient();
  // The stream needs a worker, which is kept out of the first load.
  const [isUsed, setUsed] = useState(false);
  useFirstUse(useCallback(() => setUsed(true), []));
  const isWatching = useRealRun() !== undefined || isUsed;
  useEffect(() => {
    if (!isWatching) return;
    const refetch = (): void => {
      for (const queryKey of [SANDBOX_KEY, [...RUNS_KEY, graphId]]) void client.invalidateQueries({ queryKey });
    };
    refetch();
    return watchActivity(refetch);
  }, [client, graphId, isWatching]);
}
