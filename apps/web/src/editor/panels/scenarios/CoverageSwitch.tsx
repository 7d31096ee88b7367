import { type ReactNode, useEffect, useState } from 'react';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { type Coverage, useCoverage } from '../../session/coverage.ts';
import { clearRun, useRun } from '../../session/run.ts';

/** Paints coverage on the canvas while it is on show itself. The canvas has room for one thing, and a run goes first. */
export function CoverageSwitch({ coverage }: { coverage: Coverage & { edges: number } }): ReactNode {
  const [isWanted, setWanted] = useState(true);
  const hasRun = useRun(({ source }) => source !== undefined);
  const isPainted = isWanted && !hasRun;
  useEffect(() => {
    useCoverage.setState({ painted: isPainted ? coverage : undefined });
    return () => useCoverage.setState({ painted: undefined });
  }, [isPainted, coverage]);
  return (
    <Checkbox
      checked={isPainted}
      onChange={(checked) => {
        setWanted(checked);
        if (checked) clearRun();
      }}
      label={
        <span className="truncate text-muted text-xs leading-5">
          Coverage: {coverage.taken.size} of {coverage.edges} edges
        </span>
      }
    />
  );
}
