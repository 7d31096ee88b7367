import { CircleAlert, CircleCheck, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../common/drawing/describe.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { useHasRefusedText } from '../../../ui/unsaved-text.ts';
import { useDiagnostics, useRules, useSession } from '../../session/hooks.ts';

const ProblemList = onDemand(async () => (await import('./ProblemList.tsx')).ProblemList);
const CENTRED = 'flex h-full items-center justify-center gap-2 text-muted';

export function ProblemCount(): ReactNode {
  const diagnostics = useDiagnostics();
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  return (
    <>
      {errors > 0 && <Badge tone="danger">{counted(errors, 'error')}</Badge>}
      {warnings > 0 && <Badge tone="warn">{counted(warnings, 'warning')}</Badge>}
    </>
  );
}

export function Problems(): ReactNode {
  const session = useSession();
  const diagnostics = useDiagnostics();
  const hasBrokenRule = useRules().some(({ outcome }) => outcome?.verdict === 'broken');
  const hasRefusedText = useHasRefusedText();
  if (diagnostics.length > 0) return <ProblemList diagnostics={diagnostics} />;
  if (hasRefusedText) {
    return (
      <p className={CENTRED}>
        <CircleAlert aria-hidden size={15} className="text-danger" /> The graph cannot run until the box that is marked
        red is mended.
      </p>
    );
  }
  if (hasBrokenRule) {
    return (
      <p className={CENTRED}>
        <ShieldX aria-hidden size={15} className="text-danger" /> The graph can run, but some runs would be blocked.
        <Button size="sm" onClick={() => session.view.showSidePanel('rules')}>
          See the rules
        </Button>
      </p>
    );
  }
  return (
    <p className={CENTRED}>
      <CircleCheck aria-hidden size={15} className="text-ok" /> No problems. The graph is ready to run.
    </p>
  );
}
