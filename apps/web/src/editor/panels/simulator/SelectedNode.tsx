import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useRun, useRunPrefix, useSession, useView } from '../../session/hooks.ts';
import { stepAt } from '../../session/trace.ts';
import { BreakpointButton } from './marks.tsx';

/** Shows the simulator's actions for the selected node: go to its next step, set a breakpoint, or open its form. */
export function SelectedNode(): ReactNode {
  const session = useSession();
  const id = useView(({ selection: { nodes } }) => (nodes.length === 1 ? nodes[0] : undefined));
  const path = useRunPrefix() + id;
  const { trace, cursor } = useRun();
  if (id === undefined) return null;
  const current = stepAt(trace, cursor);
  const own = trace.steps.flatMap(({ visit }, index) => (visit.node === path ? [index] : []));
  const next = own.find((index) => index > current) ?? own[0];
  return (
    <div className="flex items-center gap-1 border-b bg-sunken px-3 py-1 text-xs">
      <p className="min-w-0 flex-1 truncate text-muted">
        Selected: <span className="font-medium text-ink">{session.document.titleAt(path)}</span>
      </p>
      {next === undefined ? (
        trace.steps.length > 0 && <span className="px-1 text-muted">Not reached</span>
      ) : (
        <Button size="sm" variant="ghost" disabled={next === current} onClick={() => session.playback.goToStep(next)}>
          Go to step {next + 1}
        </Button>
      )}
      <BreakpointButton nodePath={path} />
      <IconButton
        size="sm"
        icon={Pencil}
        label="Edit this node"
        onClick={() => session.view.showSidePanel('inspect')}
      />
    </div>
  );
}
