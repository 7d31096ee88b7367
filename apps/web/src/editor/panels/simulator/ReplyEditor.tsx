import { canonicalJson, type ReplySlot, valueFault } from '@interlock/engine';
import { isJsonObject, type Json, locate, type Reply, type ValueSchema } from '@interlock/shared';
import { Timer } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Approvers } from '../../../common/runs/Approvers.tsx';
import { pickFields } from '../../../common/runs/FieldInputs.tsx';
import { ReplyChoice, ReplyValue } from '../../../common/runs/ReplyParts.tsx';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { own } from '../../../document/path.ts';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { Field, Message } from '../../../ui/Field.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { useDocument, useRun, useSession } from '../../session/hooks.ts';
import { simulationOf } from '../../session/simulation.ts';
import { AnsweredBy } from '../../widgets/runs/AnsweredBy.tsx';
import { Setback } from '../../widgets/runs/Setback.tsx';
import { NoReplyButton } from '../../widgets/runs/SimulatedQuestion.tsx';
import { CallsForm } from '../../widgets/scenarios/CallsForm.tsx';
import { useOutage } from './use-outage.tsx';

interface ReplyEditorProps {
  slot: ReplySlot;
  title: string;
  action: string;
  /** What is wrong with the current reply. */
  error?: string;
}

/** Selects, from everything that the user has typed, the value that belongs to one port. */
function valueFor(schema: ValueSchema | undefined, value: Json | undefined, slot: ReplySlot): Json | undefined {
  if (!schema?.properties) return schema && value;
  const fields = isJsonObject(value) ? value : {};
  return slot.type === 'call' || slot.type === 'receive' ? fields : pickFields(fields, schema.properties);
}

/** Edits a simulated reply: its port, value, message, delay and outage. The user can also choose to give no reply. */
export function ReplyEditor({ slot, title, action, error }: ReplyEditorProps): ReactNode {
  const session = useSession();
  const question = useRun(({ trace }) => trace.questions.get(slot.id));
  const document = useDocument((state) => state.document);
  const { node, graph } = locate(document, slot.node) ?? {};
  // The port for a timeout is left out, because timing out has its own button.
  const ports = slot.ports.filter(
    (port) =>
      port !== (slot.type === 'call' ? 'unknown' : (slot.type === 'ask' || slot.type === 'receive') && 'expired'),
  );
  const [suggestion] = useState(() => (slot.reply ? undefined : simulationOf(session).suggestionFor(slot)));
  const [draft, setDraft] = useState<Reply>(() => {
    const {
      port = '',
      value = slot.usual?.value ?? slot.event?.example,
      ...rest
    } = { ...(slot.reply ?? suggestion?.reply) };
    return { ...rest, value, port: ports.includes(port) ? port : (ports[0] ?? port) };
  });
  const [isDelayed, setDelayed] = useState(draft.afterMs !== undefined);
  const outage = useOutage(draft.downMs);
  const [isEdited, setEdited] = useState(false);
  const [problem, setProblem] = useState(error);

  const { port, message, transient, afterMs, calls } = draft;
  const schema = own(slot.schemas, port);
  const value = valueFor(schema, draft.value, slot);
  const takesMessage = port === 'rejected' || (!schema && slot.type !== 'classify' && port !== 'empty');
  // A form that starts empty is not at fault until the user has typed into it.
  const misfit =
    slot.type !== 'ask' &&
    schema &&
    value !== undefined &&
    (draft.value !== undefined || slot.reply) &&
    valueFault(schema, value, slot.event ? 'The event' : 'The reply');
  const beganAsUsual = slot.reply ? slot.reply.value === undefined : suggestion?.isUsual;
  const isUsual =
    beganAsUsual &&
    port === 'ok' &&
    slot.usual?.port === 'ok' &&
    canonicalJson(value ?? {}) === canonicalJson(slot.usual.value ?? {});
  const isStandIn = isUsual && slot.usualSource === 'example';

  function change(part: Partial<Reply>): void {
    setProblem(undefined);
    setEdited(true);
    setDraft({ ...draft, ...part });
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    try {
      await simulationOf(session).giveReply(slot, {
        port,
        // The usual result is not written down, so it stays marked as such, and follows a change of the arguments.
        value: isUsual ? undefined : value,
        calls,
        by: draft.by,
        message: takesMessage ? message : port === slot.usual?.port ? slot.usual.message : undefined,
        transient: port === 'error' ? transient : undefined,
        afterMs: isDelayed ? afterMs : undefined,
        downMs: outage.downMs,
      });
    } catch (thrown) {
      setProblem((thrown as Error).message);
    }
  }

  return (
    <form
      aria-label={title}
      onSubmit={submit}
      className="flex flex-col gap-2.5 rounded-lg border border-accent/50 p-2.5"
    >
      {slot.event ? (
        <p className="font-medium wrap-anywhere">{title}</p>
      ) : (
        <ReplyChoice
          legend={question?.question ?? title}
          choices={ports.map((value) => ({ value }))}
          value={port}
          onChange={(next) => change({ port: next })}
        />
      )}
      {question && !slot.reply && <Approvers question={question} />}
      <AnsweredBy slot={slot} value={draft.by} onChange={(by) => change({ by })} />
      {question && <Setback question={question} />}
      {node?.kind === 'specialist' && graph && (node.tools ?? []).length > 0 && (
        <CallsForm node={node} graph={graph} calls={calls ?? []} onChange={(next) => change({ calls: next })} />
      )}
      {schema && (
        <ReplyValue
          label={slot.event ? 'Value' : 'Result'}
          schema={schema}
          value={value}
          placeholderOf={(name) => (slot.type === 'ask' && !schema.required?.includes(name) ? 'Left as it is' : '')}
          onChange={(next) => change({ value: next })}
        />
      )}
      {isStandIn ? (
        <p className="text-2xs text-muted">
          <StandInBadge /> The tool’s example, which is the same for every input.
        </p>
      ) : (
        suggestion &&
        !isEdited && <p className="text-2xs text-faint wrap-anywhere">Filled in from {suggestion.source}.</p>
      )}
      {misfit && (
        <Message tone="warning">
          {misfit}. The run will {slot.event ? 'skip it' : 'take it as not valid'}.
        </Message>
      )}
      {takesMessage && (
        <Field label="Message (optional)">
          <TextInput value={message ?? ''} onChange={(text) => change({ message: text || undefined })} />
        </Field>
      )}
      {slot.type === 'call' && port === 'error' && (
        <Checkbox
          label="Transient: may be retried"
          checked={transient ?? false}
          onChange={(checked) => change({ transient: checked || undefined })}
        />
      )}
      {isDelayed && (
        <Field label="Arrives after">
          <DurationInput label="Arrives after" min={0} value={afterMs} onChange={(ms) => change({ afterMs: ms })} />
        </Field>
      )}
      {outage.field}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className="flex gap-1.5">
        <Button type="submit" variant="primary" className="flex-1">
          {action}
        </Button>
        <IconButton
          label="Delay the reply"
          icon={Timer}
          aria-pressed={isDelayed}
          onClick={() => setDelayed(!isDelayed)}
        />
        {outage.toggle}
      </div>
      <NoReplyButton slot={slot} />
    </form>
  );
}
