import { LONGEST_REMARK, MOST_MOVED, type RunMove } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { moveRuns, previewMoves } from '../../api/moves.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { usePages } from '../listing/use-pages.ts';
import { formatTime, plainInput } from '../words.ts';
import { RUNS_KEY } from './queries.ts';
import { WaitsFor } from './WaitsFor.tsx';

interface MoveRunsDialogProps {
  graphId: string;
  version: number;
  onClose: () => void;
}

const runsWord = (count: number): string => (count === 1 ? '1 run' : `${count} runs`);

/** Shows which waiting runs of older versions can move to this one, and moves those that are ticked. */
export function MoveRunsDialog({ graphId, version, onClose }: MoveRunsDialogProps): ReactNode {
  const client = useQueryClient();
  const [reason, setReason] = useState('');
  const [unticked, setUnticked] = useState<string[]>([]);
  const [results, setResults] = useState<RunMove[]>([]);
  const preview = usePages(['moves', graphId, version], (cursor) => previewMoves(graphId, version, cursor), {
    gcTime: 0,
  });
  // The preview no longer lists a run once it has moved, so the results come first and stay.
  const tried = new Set(results.map(({ run }) => run.id));
  const untried = preview.items?.filter(({ run }) => !tried.has(run.id)) ?? [];
  const chosen = untried.filter(({ run, obstacles }) => obstacles.length === 0 && !unticked.includes(run.id));
  const { mutate, error, isPending } = useMutation({
    async mutationFn(ids: string[]) {
      for (let start = 0; start < ids.length; start += MOST_MOVED) {
        const { items } = await moveRuns(graphId, version, ids.slice(start, start + MOST_MOVED), reason);
        setResults((earlier) => [...earlier, ...items]);
      }
    },
    onSettled: () => client.invalidateQueries({ queryKey: RUNS_KEY }),
  });
  const toggle = (id: string): void =>
    setUnticked(unticked.includes(id) ? unticked.filter((other) => other !== id) : [...unticked, id]);
  const failure = error ?? preview.error;
  return (
    <Dialog
      wide
      title={`Move waiting runs to version ${version}`}
      description="A run goes on from where it waits, under this version’s steps and rules. It keeps what it has done, and cannot move back."
      onClose={onClose}
      footer={
        <>
          {chosen.length > 0 && (
            <Field label="Reason" hint="It goes into the audit log." className="w-full">
              <TextInput maxLength={LONGEST_REMARK} value={reason} onChange={setReason} />
            </Field>
          )}
          <p role="status" className="mr-auto self-center text-muted">
            {results.length > 0 && `Moved ${runsWord(results.filter(({ moved }) => moved).length)}.`}
          </p>
          <Button onClick={onClose}>Close</Button>
          {chosen.length > 0 && (
            <Button variant="primary" disabled={isPending} onClick={() => mutate(chosen.map(({ run }) => run.id))}>
              Move {runsWord(chosen.length)}
            </Button>
          )}
        </>
      }
    >
      {preview.items?.length === 0 && results.length === 0 && (
        <EmptyState title="No runs to move">No run of an older version is waiting.</EmptyState>
      )}
      <ul aria-label="Waiting runs" className="divide-y rounded-lg border empty:hidden">
        {[...results, ...untried].map((move) => (
          <Item key={move.run.id} move={move} isChosen={chosen.includes(move)} onToggle={() => toggle(move.run.id)} />
        ))}
      </ul>
      {preview.showMore && (
        <Button className="mt-2" onClick={preview.showMore}>
          Show older
        </Button>
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
    </Dialog>
  );
}

function Item({ move, isChosen, onToggle }: { move: RunMove; isChosen: boolean; onToggle: () => void }): ReactNode {
  const { run, moved, obstacles, changes } = move;
  const isRefused = obstacles.length > 0;
  return (
    <li>
      <label className="flex items-start gap-2.5 px-3 py-2">
        <input
          type="checkbox"
          className="mt-0.5 size-3.5 shrink-0 accent-accent"
          checked={isChosen || moved}
          disabled={isRefused || moved}
          onChange={onToggle}
        />
        <span className="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
          <span className="truncate">{plainInput(run)}</span>
          <span className="text-muted text-xs">
            Version {run.version} · started {formatTime(run.startedAt)}
          </span>
          <WaitsFor run={run} className="truncate text-muted text-xs" />
          {(isRefused ? obstacles : changes).map((text) => (
            <span key={text} className={isRefused ? 'text-danger text-xs' : 'text-warn text-xs'}>
              {text}
            </span>
          ))}
        </span>
        {isRefused && <Badge tone="danger">Cannot move</Badge>}
        {moved && <Badge tone="ok">Moved</Badge>}
      </label>
    </li>
  );
}
