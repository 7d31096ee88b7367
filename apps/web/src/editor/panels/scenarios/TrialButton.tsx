import type { Scenario, Trial } from '@interlock/shared';
import { Bot, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { tryScenario } from '../../../api/proofs.ts';
import { StatusBadge } from '../../../common/runs/StatusBadge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useSession } from '../../session/hooks.ts';
import { simulationOf } from '../../session/simulation.ts';
import { Bubble } from '../../widgets/runs/Outcome.tsx';
import { usageWords } from '../../widgets/runs/summary.ts';

export function TrialButton({ scenario, disabled }: { scenario: Scenario; disabled: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        size="sm"
        icon={Bot}
        label="Try with the real model"
        disabled={disabled}
        onClick={() => setOpen(true)}
      />
      {isOpen && <TrialDialog scenario={scenario} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Closing this dialog stops the requests to the model. */
function TrialDialog({ scenario, onClose }: { scenario: Scenario; onClose: () => void }): ReactNode {
  const session = useSession();
  const [{ trial, error }, setOutcome] = useState<{ trial?: Trial; error?: Error }>({});
  useEffect(() => {
    const closed = new AbortController();
    tryScenario(session.document.root, scenario, closed.signal).then(
      (made) => setOutcome({ trial: made }),
      (cause: Error) => closed.signal.aborted || setOutcome({ error: cause }),
    );
    return () => closed.abort();
  }, [session, scenario]);

  const footer = (
    <>
      <Button onClick={onClose}>{trial || error ? 'Close' : 'Stop'}</Button>
      <Button
        variant="primary"
        icon={StepForward}
        disabled={!trial?.events.length}
        onClick={() => {
          onClose();
          if (trial) simulationOf(session).openTrial(trial);
        }}
      >
        Step through
      </Button>
    </>
  );
  return (
    <Dialog
      title={`“${scenario.name}” with the real model`}
      description="Tools and people answer as the scenario says. No tool is called."
      onClose={onClose}
      footer={footer}
    >
      <div role="status" className="flex flex-col gap-2">
        {!trial && !error && <p className="text-muted">Asking the model…</p>}
        {error && <Notice tone="danger">{error.message}</Notice>}
        {trial && <Findings trial={trial} />}
      </div>
    </Dialog>
  );
}

function Findings({ trial: { passed, failures, result, events } }: { trial: Trial }): ReactNode {
  const last = events.findLast(({ type }) => type === 'model.replied');
  const failure = last?.type === 'model.replied' ? last.failure : undefined;
  return (
    <>
      <p className="flex items-center gap-2 font-medium">
        <StatusBadge status={result.status} cause={result.cause} />
        {passed ? 'As the scenario expects.' : 'Not as the scenario expects.'}
      </p>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {result.reply && <Bubble>{result.reply}</Bubble>}
      {failures.length > 0 && (
        <Notice tone="warn">
          {failures.map((difference) => (
            <p key={difference}>{difference}</p>
          ))}
        </Notice>
      )}
      <p className="text-faint text-xs">{usageWords(result.usage)}</p>
    </>
  );
}
