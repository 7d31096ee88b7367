import { compile, graphsAt, valueFault } from '@interlock/engine';
import { type EventDefinition, type EventOf, type Json, quoted, type RunSummary, spaced } from '@interlock/shared';
import { useMutation, useQuery } from '@tanstack/react-query';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { getRevision } from '../../../api/graphs.ts';
import { sendSandboxEvent } from '../../../api/sandbox.ts';
import { useCan } from '../../../common/account/account.ts';
import { Countdown } from '../../../common/runs/Countdown.tsx';
import { ReplyValue } from '../../../common/runs/ReplyParts.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Message } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useRun } from '../../session/hooks.ts';
import { eventsOf } from '../../widgets/runs/summary.ts';

const MOST_SHOWN = 10;

interface ReceiveProps {
  run: RunSummary;
  opened: EventOf<'receive.opened'>;
}

/** Shows the events that a run on the server waits for. In the sandbox, the user can send them. */
export function OpenReceives({ run }: { run: RunSummary }): ReactNode {
  const open = [...useRun().trace.receives.values()];
  return (
    <>
      {open.slice(0, MOST_SHOWN).map((opened) => (
        <OpenReceive key={opened.id} run={run} opened={opened} />
      ))}
      {open.length > MOST_SHOWN && (
        <p className="text-faint text-xs">{open.length - MOST_SHOWN} more events are awaited.</p>
      )}
    </>
  );
}

function OpenReceive({ run, opened }: ReceiveProps): ReactNode {
  const { id, node, event, key, deadline } = opened;
  const skippedMs = useRun(({ trace }) => trace.skippedMs);
  const maySend = useCan('run') && run.mode === 'sandbox';
  const skipped = eventsOf(useRun().trace.visits.get(opened.scope ?? '')?.events ?? [], 'event.skipped').at(-1);
  // The run's own revision is asked, because the draft may have changed the event since.
  const { data: plan } = useQuery({
    queryKey: ['plan', run.graphId, run.revision],
    queryFn: async () => compile((await getRevision(run.graphId, run.revision)).document).plan ?? null,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
  const definition = plan && graphsAt(plan, node).flatMap(({ events }) => events.get(event) ?? [])[0];
  const title = `Waiting for ${quoted(spaced(event))}`;
  return (
    <section aria-label={title} className="flex flex-col gap-2.5 rounded-lg border border-warn/50 p-2.5">
      <div className="flex flex-col gap-0.5">
        <p className="font-medium wrap-anywhere">{title}</p>
        {definition?.description && <p className="text-muted text-xs wrap-anywhere">{definition.description}</p>}
        <p className="text-muted text-xs wrap-anywhere">
          Key <code className="select-all text-ink">{key}</code>
        </p>
      </div>
      {skipped?.id === id && <Notice tone="warn">An event was skipped. {skipped.message}</Notice>}
      {maySend && definition && <SendEvent opened={opened} definition={definition} />}
      <p className="text-faint text-xs">
        <Countdown deadline={deadline - skippedMs} />
      </p>
    </section>
  );
}

const newId = (): string => `editor-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

function SendEvent({ opened, definition }: { opened: ReceiveProps['opened']; definition: EventDefinition }): ReactNode {
  const { schema, example } = definition;
  // The id changes only with the value, so a double click or a second try sends one event.
  const [{ id, value }, setDraft] = useState<{ id: string; value?: Json }>(() => ({ id: newId(), value: example }));
  const send = useMutation({ mutationFn: () => sendSandboxEvent({ name: opened.event, key: opened.key, id, value }) });
  const misfit = (value !== undefined || !send.isIdle) && valueFault(schema, value ?? {}, 'the value', 'person');

  function submit(event: FormEvent): void {
    event.preventDefault();
    send.mutate();
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-2.5">
      <ReplyValue
        label="Value"
        schema={schema}
        value={value}
        onChange={(next) => setDraft({ id: newId(), value: next })}
      />
      {misfit && <Message tone="warning">{misfit.replace(/^the/, 'The')}. The run will skip it.</Message>}
      {send.error && <Notice tone="danger">{send.error.message}</Notice>}
      <Button type="submit" variant="primary" icon={SendHorizontal}>
        Send event
      </Button>
    </form>
  );
}
