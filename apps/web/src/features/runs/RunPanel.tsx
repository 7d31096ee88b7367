import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useDocument } from '../../state/document.ts';
import { runGraph } from '../../state/real-run.ts';
import { useRealRun } from '../../state/run.ts';
import { Button } from '../../ui/Button.tsx';
import { CurrentRun } from './CurrentRun.tsx';
import { InputForm } from './InputForm.tsx';
import { toolsIn, useRunMode } from './mode.ts';
import { PastRuns } from './PastRuns.tsx';
import { SandboxBank } from './SandboxBank.tsx';

export function RunPanel(): ReactNode {
  const run = useRealRun();
  const mode = useRunMode();
  const usesBank = useDocument(({ document }) => toolsIn(document).some(([, tool]) => tool.connection === 'bank'));
  const current = useRef<HTMLDivElement>(null);

  // A run chosen from far down the list is shown up here.
  useEffect(() => {
    if (run) current.current?.scrollIntoView({ block: 'nearest' });
  }, [run]);

  return (
    <div>
      <div className="border-b p-3">
        <InputForm label="Start a run" onSubmit={runGraph}>
          <Button type="submit" variant="primary" icon={Play}>
            {mode === 'sandbox' ? 'Run in Sandbox' : 'Run Live'}
          </Button>
          {mode === 'live' && (
            <p className="text-muted text-xs">
              This graph names connections other than the sandbox bank: its calls are real.
            </p>
          )}
        </InputForm>
      </div>
      <div ref={current}>{run && <CurrentRun key={run.id} run={run} />}</div>
      {usesBank && <SandboxBank />}
      <PastRuns />
    </div>
  );
}
