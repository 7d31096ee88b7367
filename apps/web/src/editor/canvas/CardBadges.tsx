import type { Diagnostic, Kind } from '@interlock/shared';
import {
  Ban,
  Check,
  CircleAlert,
  CircleHelp,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  RotateCcw,
  SkipForward,
  TriangleAlert,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { groupBy } from '../../common/drawing/structure.ts';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { useDiagnostics, useView } from '../session/hooks.ts';
import type { NodeRun } from '../session/run-overlay.ts';

const RUN_MARKS: Record<NodeRun['state'] | NonNullable<NodeRun['undo']>, { icon?: LucideIcon; name: string }> = {
  running: { icon: LoaderCircle, name: 'Running' },
  waiting: { icon: Hourglass, name: 'Waiting' },
  done: { icon: Check, name: 'Done' },
  skipped: { icon: SkipForward, name: 'No model' },
  unknown: { icon: CircleHelp, name: 'Unknown' },
  failed: { icon: X, name: 'Failed' },
  blocked: { icon: Ban, name: 'Blocked' },
  'not-taken': { name: 'Not taken' },
  undoing: { icon: RotateCcw, name: 'Undoing' },
  undone: { icon: RotateCcw, name: 'Undone' },
  'not-undone': { icon: TriangleAlert, name: 'Not undone' },
};

const WAITS: Partial<Record<Kind, string>> = { delay: 'Waiting for its time', receive: 'Waiting for the event' };

export function RunBadge({ run, kind }: { run: NodeRun; kind: Kind }): ReactNode {
  const { visits } = run;
  // What has become of a write says more than that its step is done. Any other state stays in sight.
  if (run.undo && run.state !== 'done')
    return (
      <>
        <Mark state={run.state} visits={visits} kind={kind} />
        <Mark state={run.undo} visits={1} kind={kind} />
      </>
    );
  return <Mark state={run.undo ?? run.state} visits={visits} kind={kind} />;
}

function Mark({ state, visits, kind }: { state: keyof typeof RUN_MARKS; visits: number; kind: Kind }): ReactNode {
  const { icon: Icon, name: usual } = RUN_MARKS[state];
  const name = (state === 'waiting' && WAITS[kind]) || usual;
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
