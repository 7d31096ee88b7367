import type { Diagnostic } from '@interlock/shared';
import {
  Ban,
  Check,
  CircleAlert,
  CircleHelp,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Minus,
  RotateCcw,
  SkipForward,
  TriangleAlert,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { groupBy } from '../../common/drawing/structure.ts';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { useDiagnostics, useView } from '../session/hooks.ts';
import { markOf, type NodeRun, type RunMark } from '../session/run-overlay.ts';

const RUN_MARKS: Record<RunMark, { icon?: LucideIcon; name: string }> = {
  running: { icon: LoaderCircle, name: 'Running' },
  waiting: { icon: Hourglass, name: 'Waiting' },
  done: { icon: Check, name: 'Done' },
  refused: { icon: Minus, name: 'Refused' },
  rejected: { icon: Minus, name: 'Rejected' },
  expired: { icon: Minus, name: 'Expired' },
  skipped: { icon: SkipForward, name: 'No model' },
  unknown: { icon: CircleHelp, name: 'Unknown' },
  failed: { icon: X, name: 'Failed' },
  blocked: { icon: Ban, name: 'Blocked' },
  'not-taken': { name: 'Not taken' },
  undoing: { icon: RotateCcw, name: 'Undoing' },
  undone: { icon: RotateCcw, name: 'Undone' },
  'not-undone': { icon: TriangleAlert, name: 'Not undone' },
};

export function RunBadge({ run }: { run: NodeRun }): ReactNode {
  const { visits } = run;
  // What has become of a write says more than that its step is done. Any other state stays in sight.
  if (run.undo && run.state !== 'done')
    return (
      <>
        <Mark state={run.state} visits={visits} />
        <Mark state={run.undo} visits={1} />
      </>
    );
  return <Mark state={run.undo ?? markOf(run)} visits={visits} />;
}

function Mark({ state, visits }: { state: RunMark; visits: number }): ReactNode {
  const { icon: Icon, name } = RUN_MARKS[state];
  if (!Icon) return <span className="sr-only">{name}</span>;
  return (
    <span
      role="img"
      aria-label={visits > 1 ? `${name}, ${visits} visits` : name}
      className="card-badge"
      data-mark={state}
    >
      <Icon aria-hidden size={10} strokeWidth={3} />
      {!['running', 'done', 'failed'].includes(state) && <span>{name}</span>}
      {visits > 1 && <span>×{visits}</span>}
    </span>
  );
}

const indexes = new WeakMap<Diagnostic[], Map<string, Diagnostic[]>>();
const placeKey = (path: string[] = [], node?: string): string => JSON.stringify([path, node]);

function useProblemsOf(id: string): Diagnostic[] {
  const diagnostics = useDiagnostics();
  const path = useView((view) => view.path);
  const index = indexes.get(diagnostics) ?? groupBy(diagnostics, ({ subgraph, node }) => placeKey(subgraph, node));
  indexes.set(diagnostics, index);
  return index.get(placeKey(path, id)) ?? [];
}

export function ProblemBadge({ id }: { id: string }): ReactNode {
  const problems = useProblemsOf(id);
  if (problems.length === 0) return null;
  const isError = problems.some(({ severity }) => severity === 'error');
  const Icon = isError ? CircleAlert : TriangleAlert;
  const messages = [...new Set(problems.map(({ message }) => message))];
  return (
    <Tooltip
      side="top"
      content={messages.map((message) => (
        <p key={message} className="py-0.5">
          {message}
        </p>
      ))}
    >
      <span role="img" aria-label={messages.join(' ')} className="card-badge" data-mark={isError ? 'error' : 'warning'}>
        <Icon aria-hidden size={11} strokeWidth={2.5} />
        {problems.length > 1 && problems.length}
      </span>
    </Tooltip>
  );
}
