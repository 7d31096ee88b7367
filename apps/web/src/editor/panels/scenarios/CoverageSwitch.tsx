import { type ReactNode, useEffect, useState } from 'react';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { useRun, useSession } from '../../session/hooks.ts';
import type { Coverage } from '../../session/scenarios.ts';

/**
 * Shows coverage on the canvas while this switch is on screen. The canvas can show only one overlay, and a run comes
 * first.
 */
export function CoverageSwitch({ coverage }: { coverage: Coverage }): ReactNode {
  const session = useSession();
  const [isWanted, setWanted] = useState(true);
  const hasRun = useRun(({ source }) => source !== undefined);
  const isPainted = isWanted && !hasRun;
  useEffect(() => {
    session.scenarios.paintCoverage(isPainted ? coverage : undefined);
    return () => session.scenarios.paintCoverage(undefined);
  }, [session, isPainted, coverage]);
  return (
    <Checkbox
      checked={isPainted}
      onChange={(checked) => {
        setWanted(checked);
        if (checked) session.run.clear();
      }}
      label={
        <span className="truncate text-muted text-xs leading-5">
          Coverage: {coverage.taken.size} of {coverage.edges} edges
        </span>
      }
    />
  );
}
