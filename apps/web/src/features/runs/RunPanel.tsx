import type { JsonObject } from '@interlock/shared';
import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { runGraph } from '../../state/real-run.ts';
import { useRealRun } from '../../state/run.ts';
import { Button } from '../../ui/Button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Allowed } from '../accounts/Allowed.tsx';
import { useConfig } from '../connections/queries.ts';
import { InputForm } from './InputForm.tsx';
import { useReach } from './mode.ts';
import { NeedsNotice, useLacks } from './NeedsNotice.tsx';
import { PastRuns } from './PastRuns.tsx';
import { useRunTarget } from './RunTarget.tsx';
import { SandboxBank } from './SandboxBank.tsx';

const CurrentRun = onDemand(async () => (await import('./CurrentRun.tsx')).CurrentRun);

export function RunPanel(): ReactNode {
  const run = useRealRun();
  const { published, picker } = useRunTarget();
  const { mode, usesSandbox } = useReach(published?.document);
  const lacks = useLacks(published?.document);
  const { refetch } = useConfig();
  const current = useRef<HTMLDivElement>(null);

  // A run chosen from far down the list is shown up here.
  useEffect(() => {
    if (run) current.current?.scrollIntoView({ block: 'nearest' });
  }, [run]);

  async function start(input: JsonObject): Promise<void> {
    try {
      await runGraph({ input, mode: mode ?? 'sandbox', draft: !published });
    } finally {
      // The server may have been restarted with another configuration since it was last asked.
      void refetch();
    }
  }

  return (
    <div>
      <Allowed to="run">
        <div className="border-b p-3">
          {picker}
          <InputForm label="Start a run" published={published} onSubmit={start}>
            <NeedsNotice {...lacks} />
            <Button type="submit" variant="primary" icon={Play} disabled={lacks.connections.length > 0}>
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
      {usesSandbox && <SandboxBank />}
      <PastRuns />
    </div>
  );
}
