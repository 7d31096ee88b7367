import type { RunSummary, Settlement as Settled } from '@interlock/shared';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { getRun, settleRun } from '../../api/runs.ts';
import { isTooLate } from '../../state/real-run.ts';
import { useCan } from '../../state/session.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { TextArea } from '../../ui/TextArea.tsx';
import { toast } from '../../ui/toast.tsx';
import { LockedUnlessAllowed } from '../accounts/Allowed.tsx';
import { RUNS_KEY } from './queries.ts';
import { moment } from './words.ts';

const OUTCOMES: { value: Settled['outcome']; label: string }[] = [
  { value: 'happened', label: 'It took effect' },
  { value: 'did_not_happen', label: 'It did not take effect' },
  { value: 'partly_happened', label: 'Part of it took effect' },
];

/** What really happened in a run that ended `unknown`, or the form that records it. */
export function Settlement({ run }: { run: RunSummary }): ReactNode {
  const { data } = useQuery({ queryKey: [...RUNS_KEY, 'one', run.id], queryFn: () => getRun(run.id), staleTime: 0 });
  const { settlement } = data ?? run;
  return (
    <section aria-label="What really happened" className="flex flex-col gap-1.5">
      <h3 className="font-semibold text-xs">What really happened</h3>
      <LockedUnlessAllowed to="answer">
        {settlement ? <Recorded {...settlement} /> : <SettleForm key={run.id} runId={run.id} />}
      </LockedUnlessAllowed>
    </section>
  );
}

function Recorded({ outcome, note, by, at }: Settled): ReactNode {
  return (
    <div className="flex flex-col gap-0.5 rounded-lg border px-2.5 py-1.5 text-xs wrap-anywhere">
      <p className="font-medium">{OUTCOMES.find(({ value }) => value === outcome)?.label}</p>
      {note && <p className="whitespace-pre-line">{note}</p>}
      <p className="text-muted">
        Recorded by {by} · {moment(at)}
      </p>
    </div>
  );
}

function SettleForm({ runId }: { runId: string }): ReactNode {
  const client = useQueryClient();
  const [outcome, setOutcome] = useState<Settled['outcome']>();
  const [note, setNote] = useState('');
  const maySettle = useCan('answer');
  const settle = useMutation({
    mutationFn: (chosen: Settled['outcome']) => settleRun(runId, { outcome: chosen, note: note.trim() || undefined }),
    onError: (error) => isTooLate(error) && toast('Your record did not count: this run had already been settled.'),
    onSettled: () => client.invalidateQueries({ queryKey: RUNS_KEY }),
  });
  if (!maySettle) return <Notice tone="warn">Not settled. Someone with the role “answer” can record it here.</Notice>;
  return (
    <form
      className="flex flex-col gap-2 rounded-lg border border-warn/50 p-2.5"
      onSubmit={(event) => {
        event.preventDefault();
        if (outcome) settle.mutate(outcome);
      }}
    >
      <p className="text-muted text-xs">
        A call may or may not have taken effect, and will not be made again. Look it up in the other system, and record
        what you find. The record cannot be changed.
      </p>
      <Field label="Outcome">
        <Select value={outcome} onChange={setOutcome} options={OUTCOMES} />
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
