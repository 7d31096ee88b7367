import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useAnalysis, useSession } from '../../session/hooks.ts';

/** Explains why the graph cannot run, and shows nothing if it can. */
export function CannotRun(): ReactNode {
  const session = useSession();
  const errors = useAnalysis().diagnostics.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  if (!first) return null;
  return (
    <Notice tone="warn">
      <p className="font-medium">
        This graph cannot run until {errors.length === 1 ? 'its error is' : `its ${errors.length} errors are`} fixed.
      </p>
      <p>{first.message}</p>
      <Button size="sm" onClick={() => session.view.showBottomPanel('problems')}>
        Show problems
      </Button>
    </Notice>
  );
}
