import type { OpenInterrupt } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getRun } from '../../api/runs.ts';
import { Notice } from '../../ui/Notice.tsx';

/** Says why a run asks a question again, if a call was turned down after the last answer, as for a wrong code. */
export function WhyAskedAgain({ runId, question }: { runId: string; question: OpenInterrupt }): ReactNode {
  const { data: run } = useQuery({
    queryKey: ['asked', runId, question.id],
    queryFn: () => getRun(runId),
    staleTime: Infinity,
    retry: false,
  });
  const answeredAt = run?.path.lastIndexOf(`${question.node}.approved`) ?? -1;
  if (!run?.problem || answeredAt < 0 || !run.path.includes(`${run.problem.node}.refused`, answeredAt)) return null;
  return <Notice tone="danger">{run.problem.message || 'The last answer was not accepted.'}</Notice>;
}
