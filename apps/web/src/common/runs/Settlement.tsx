import { actionsOf, type RunView, type Settlement as Settled } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isTooLate } from '../../api/client.ts';
import { settleRun } from '../../api/runs.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextArea } from '../../ui/TextArea.tsx';
import { toast } from '../../ui/toast.tsx';
import { useCan } from '../account/account.ts';
import { formatTime, plainFields } from '../words.ts';
import { CallKey } from './CallKey.tsx';
import { RUNS_KEY, useStoredRun } from './queries.ts';
import { settlementWords } from './settlement-words.ts';

/** Shows what really happened in a run that ended `unknown`, or the form that records it. */
export function Settlement({ runId }: { runId: string }): ReactNode {
  const { data: run, error } = useStoredRun(runId);
  const maySettle = useCan('answer');
  // The cached run may have been fetched before it ended, so nothing is shown until its status is `unknown`.
  if (run?.status !== 'unknown') return error && <Notice tone="danger">{error.message}</Notice>;
  return (
    <section aria-label="What really happened" className="flex flex-col gap-1.5">
      <h3 className="font-semibold text-xs">What really happened</h3>
      {run.settlement && <Recorded run={run} settlement={run.settlement} />}
      {!run.settlement && maySettle && (
        <div className="rounded-lg border border-warn/50 p-2.5">
          <SettleForm key={runId} run={run} />
        </div>
      )}
      {!run.settlement && !maySettle && (
        <Notice tone="warn">Not settled. Someone with the role “answer” can record it here.</Notice>
      )}
    </section>
  );
}

function Recorded({ run, settlement: { outcome, note, by, at } }: { run: RunView; settlement: Settled }): ReactNode {
  const { outcomes } = settlementWords(run.effects);
  return (
    <div className="flex flex-col gap-0.5 rounded-lg border px-2.5 py-1.5 text-xs wrap-anywhere">
      <p className="font-medium">{outcomes.find(({ value }) => value === outcome)?.label}</p>
      {note && <p className="whitespace-pre-line">{note}</p>}
      <p className="text-muted">
        Recorded by {by} · {formatTime(at)}
      </p>
    </div>
  );
}

export function SettleForm({ run }: { run: RunView }): ReactNode {
  const { task, outcomes } = settlementWords(run.effects);
  const inDoubt = actionsOf(run.effects).filter(({ state }) =>
    ['in-doubt', 'undo-in-doubt', 'not-undone'].includes(state),
  );
  const client = useQueryClient();
  const [outcome, setOutcome] = useState<Settled['outcome']>();
  const [note, setNote] = useState('');
  const settle = useMutation({
    mutationFn: (chosen: Settled['outcome']) => settleRun(run.id, { outcome: chosen, note: note.trim() || undefined }),
    onError: (error) => isTooLate(error) && toast('Your record did not count: this run had already been settled.'),
    onSettled: () => client.invalidateQueries({ queryKey: RUNS_KEY }),
  });
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (outcome) settle.mutate(outcome);
      }}
    >
      <p className="text-muted text-xs">{task} Recording sends nothing, and cannot be changed.</p>
      <div className="flex max-h-40 flex-col gap-1.5 overflow-y-auto empty:hidden">
        {inDoubt.map(({ call: { key, args, amounts } }) => (
          <CallKey
            key={key}
            value={key}
            label={inDoubt.length > 1 ? `Key of ${plainFields({ ...args, ...amounts })}` : undefined}
          />
        ))}
      </div>
      <Field label="Outcome">
        <Select value={outcome} onChange={setOutcome} options={outcomes} />
      </Field>
      <Field label="How you know">
        <TextArea value={note} onChange={setNote} maxLength={2000} placeholder="A reference or a ticket (optional)" />
      </Field>
      {settle.error && !isTooLate(settle.error) && <Notice tone="danger">{settle.error.message}</Notice>}
      <Button type="submit" variant="primary" className="self-start" disabled={!outcome || settle.isPending}>
        Record
      </Button>
    </form>
  );
}
