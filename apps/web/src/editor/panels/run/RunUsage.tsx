import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getRun } from '../../../api/runs.ts';
import { usageWords } from '../../widgets/runs/usage.ts';

/** Shows the model usage of a run that has ended, if it used a model. */
export function RunUsage({ runId }: { runId: string }): ReactNode {
  const { data } = useQuery({ queryKey: ['usage', runId], queryFn: () => getRun(runId), staleTime: Infinity });
  return data?.usage.modelCalls ? <p className="text-faint text-xs">{usageWords(data.usage)}</p> : null;
}
