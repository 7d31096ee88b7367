import type { GraphDocument, JsonObject } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiError } from '../../../api/client.ts';
import { VERSIONS_KEY } from '../../../api/versions.ts';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { useDocument, useRealRun, useRun, useSaving, useSession } from '../../session/hooks.ts';
import { useConfig } from '../../session/queries.ts';
import { openLatestRevision } from '../../session/revisions.ts';
import { InputForm } from '../../widgets/runs/InputForm.tsx';
import { useIsInDoubt, useNextRun } from './mode.ts';
import { NeedsNotice, useUnmetNeeds } from './NeedsNotice.tsx';
import { PastRuns } from './PastRuns.tsx';
import { RunTarget } from './RunTarget.tsx';
import { SandboxBank } from './SandboxBank.tsx';
import { useOtherRuns } from './use-other-runs.ts';

const CurrentRun = onDemand(async () => (await import('./CurrentRun.tsx')).CurrentRun);
const QuotasLeft = onDemand(async () => (await import('./QuotasLeft.tsx')).QuotasLeft);

const hasWindow = ({ quotas = {}, subgraphs = {} }: GraphDocument): boolean =>
  Object.values(quotas).some(({ windowMs }) => windowMs !== undefined) || Object.values(subgraphs).some(hasWindow);

export function RunPanel(): ReactNode {
  const session = useSession();
  const run = useRealRun();
  const next = useNextRun();
  const { mode, published, usesSandbox } = next;
  const unmet = useUnmetNeeds(next);
  const hasQuotas = useDocument(({ document }) => hasWindow(published?.document ?? document));
  const isInDoubt = useIsInDoubt();
  // The next thing to do is to answer, or to find out what happened, and not to start another run.
  const isWaiting = useRun(({ trace }) => trace.questions.size + trace.receives.size > 0) && run !== undefined;
  const { refetch } = useConfig();
  const client = useQueryClient();
  const [newerDraft, setNewerDraft] = useState<number>();
  useOtherRuns();
  const current = useRef<HTMLDivElement>(null);

  // A run may be chosen from far down the list, so the panel scrolls up to show it.
  useEffect(() => {
    if (run) current.current?.scrollIntoView({ block: 'nearest' });
  }, [run]);

  async function start(input: JsonObject): Promise<void> {
    try {
      await session.realRun.start({ input, mode }, published?.revision);
    } catch (error) {
      const newer = error instanceof ApiError ? error.problem.revision : undefined;
      if (newer === undefined) throw error;
      if (published) {
        void client.invalidateQueries({ queryKey: [VERSIONS_KEY] });
        throw new Error(`Nothing was run: version ${published.version} is no longer the live one.`);
      }
      setNewerDraft(newer);
    } finally {
      // The configuration is fetched again, since the server may have been restarted with another one.
      void refetch();
    }
  }

  return (
    <div>
      <Allowed to="run">
        <div className="border-b p-3">
          <RunTarget {...next} />
          <InputForm label="Start a run" published={published} onSubmit={start}>
            <NeedsNotice {...unmet} />
            {newerDraft !== undefined && !published && <OutdatedRun latest={newerDraft} />}
            <Button
              type="submit"
              variant={isInDoubt || isWaiting ? 'secondary' : 'primary'}
              icon={Play}
              disabled={unmet.connections.length > 0}
            >
              {mode === 'live' ? 'Run Live' : 'Run in Sandbox'}
            </Button>
            {mode === 'live' && (
              <p className="text-muted text-xs">
                Its calls are real{usesSandbox && ', except those to the sandbox bank'}.
              </p>
            )}
          </InputForm>
        </div>
      </Allowed>
      <div ref={current}>{run && <CurrentRun key={run.id} run={run} />}</div>
      {(usesSandbox || run?.standIns) && <SandboxBank />}
      {hasQuotas && <QuotasLeft published={published} />}
      <PastRuns />
    </div>
  );
}

/** Explains that the draft was not run because it is out of date. It disappears once this tab has revision `latest`. */
function OutdatedRun({ latest }: { latest: number }): ReactNode {
  const session = useSession();
  const shown = useSaving(({ revision }) => revision);
  const { mutate, error, isPending } = useMutation({ mutationFn: () => openLatestRevision(session) });
  if (shown >= latest) return null;
  return (
    <Notice tone="danger">
      Nothing was run: this tab shows revision {shown}, but revision {latest} was saved somewhere else. {error?.message}
      <Button size="sm" disabled={isPending} onClick={() => mutate()}>
        Open revision {latest}
      </Button>
    </Notice>
  );
}
