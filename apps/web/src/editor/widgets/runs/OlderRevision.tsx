import { compile, fingerprint } from '@interlock/engine';
import type { RunSummary } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { getRevision } from '../../../api/graphs.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useAnalysis, useSaving } from '../../session/hooks.ts';

/** Warns when the graph on the canvas is not the revision that this run used. */
export function OlderRevision({ run }: { run: RunSummary }): ReactNode {
  const isOlder = useSaving(({ revision }) => run.revision < revision);
  const { plan } = useAnalysis();
  const now = useMemo(() => isOlder && plan && fingerprint(plan), [isOlder, plan]);
  const { data: then, isPending } = useQuery({
    queryKey: ['fingerprint', run.graphId, run.revision],
    queryFn: async () => {
      const used = compile((await getRevision(run.graphId, run.revision)).document).plan;
      return used ? fingerprint(used) : null;
    },
    enabled: isOlder,
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (!isOlder || isPending) return null;
  return (
    <Notice tone={then === now ? 'neutral' : 'warn'}>
      This run used an older revision ({run.revision}).{' '}
      {then === now
        ? 'Nothing that affects a run has changed since.'
        : 'The graph has changed since, so its path may not match the canvas.'}
    </Notice>
  );
}
