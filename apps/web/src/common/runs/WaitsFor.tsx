import { describeWait, type RunSummary } from '@interlock/shared';
import type { ReactNode } from 'react';
import { formatTime } from '../words.ts';

/** Says on one line what a run in a list waits for. */
export function WaitsFor({ run: { waitsFor = [] }, className }: { run: RunSummary; className: string }): ReactNode {
  const [first, ...others] = waitsFor.map((wait) => describeWait(wait, formatTime));
  if (first === undefined) return null;
  return (
    <span title={[first, ...others].join('\n')} className={className}>
      Waits for {first}
      {others.length > 0 && ', and more'}
    </span>
  );
}
