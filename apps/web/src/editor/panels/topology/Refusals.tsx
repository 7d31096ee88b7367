import { titleOfTool } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/Badge.tsx';
import { STATES } from './ToolNode.tsx';
import type { ToolRuns } from './tool-runs.ts';

/** Says why each tool's latest request came to nothing. It lies below the cards, so that it covers none. */
export function Refusals({ runs }: { runs: ToolRuns }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Refused calls"
      className="max-h-28 shrink-0 overflow-auto bg-panel not-empty:border-t"
    >
      {[...runs].map(
        ([tool, { call, why }]) =>
          call &&
          why && (
            <p key={tool} className="px-3 py-1.5 text-xs wrap-anywhere">
              <Badge tone={STATES[call].tone} className="mr-1.5">
                {STATES[call].name}
              </Badge>
              <b className="font-semibold">{titleOfTool(tool)}.</b> {why}
            </p>
          ),
      )}
    </div>
  );
}
