import type { ReplyTarget } from '@interlock/engine';
import { isJsonObject, type Json, type Reply, type ValueSchema } from '@interlock/shared';
import { Timer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { own } from '../../../document/path.ts';
import { isEmpty, withFilled, withKey } from '../../../document/records.ts';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { Field } from '../../../ui/Field.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { Select } from '../../../ui/Select.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { ValueInput } from '../../../ui/ValueInput.tsx';
import { blankValue } from '../../../ui/values.ts';
import { Card } from '../../widgets/Card.tsx';
import { CallsForm } from '../../widgets/scenarios/CallsForm.tsx';
import { SomeFields } from '../../widgets/scenarios/SomeFields.tsx';

/** Builds an initial reply for a port, from the tool's example or from blank values. */
export function replyBy({ tool, example, ports, values }: ReplyTarget, port: string = ports[0] ?? 'ok'): Reply {
  const schema = own(values, port);
  const isTool = tool !== undefined;
  const value = schema && (example ?? blankValue({ type: 'object', ...schema }));
  // A tool's reply keeps even an empty value, because leaving it out means "use the example", and there may be none.
  return value === undefined || (isEmpty(value) && !isTool) ? { port } : { port, value };
}

interface ReplyFormProps {
  what: string;
  /** The target is undefined if its node has been deleted. */
  target: ReplyTarget | undefined;
  reply: Reply;
  onChange: (reply: Reply) => void;
  onRemove: () => void;
}

export function ReplyForm({ what, target, reply, onChange, onRemove }: ReplyFormProps): ReactNode {
  const [hasDelay, showDelay] = useState(false);
  const isTimed = reply.afterMs !== undefined || reply.downMs !== undefined;
  const { port, value, message, afterMs, transient, ...kept } = reply;
  const isTool = target?.tool !== undefined;
  const schema = target && own(target.values, port);
  const options = (target?.ports ?? []).map((name) => ({
    value: name,
    label: isTool && name === 'unknown' ? 'times out' : name,
  }));
  // The reply that each port had when it was last chosen, so that going back to a port loses nothing.
  const [earlier] = useState(() => new Map<string, Reply>());

  function choosePort(next: string): void {
    earlier.set(port, reply);
    if (target) onChange(withKey({ ...(earlier.get(next) ?? replyBy(target, next)), ...kept }, 'afterMs', afterMs));
  }

  return (
    <Card
      what={what}
      onRemove={onRemove}
      head={<Select aria-label="Port" className="flex-1" value={port} options={options} onChange={choosePort} />}
      actions={
        !isTimed && (
          <IconButton
            size="sm"
            icon={Timer}
            label="Delay it"
            aria-pressed={hasDelay}
            onClick={() => showDelay(!hasDelay)}
          />
        )
      }
    >
      {(schema || value !== undefined) && (
        <ReplyValue
          schema={schema ?? {}}
          isTool={isTool}
          value={value}
          onChange={(next) => onChange(withKey(reply, 'value', next))}
        />
      )}
      {(!schema || message !== undefined) && (
        <Field label="Message">
          <TextInput value={message ?? ''} onChange={(text) => onChange(withFilled(reply, 'message', text))} />
        </Field>
      )}
      {((isTool && port === 'error') || transient) && (
        <Checkbox
          label="Transient: may be retried"
          checked={transient ?? false}
          onChange={(checked) => onChange(withKey(reply, 'transient', checked || undefined))}
        />
      )}
      {(hasDelay || isTimed) && (
        <>
          <Field label="Arrives after">
            <DurationInput
              label="Arrives after"
              min={0}
              fallback={0}
              value={afterMs}
              onChange={(ms) => {
                showDelay(true);
                onChange(withKey(reply, 'afterMs', ms));
              }}
            />
          </Field>
          <Field label="Then an outage of" hint="The server is down between this reply and the run’s next step.">
            <DurationInput
              label="Then an outage of"
              min={0}
              fallback="None"
              value={reply.downMs}
              onChange={(ms) => {
                showDelay(true);
                onChange(withKey(reply, 'downMs', ms));
              }}
            />
          </Field>
        </>
      )}
      {((target?.node.kind === 'interrupt' && port !== 'expired') || reply.by !== undefined) && (
        <Field label="Answered by">
          <TextInput
            placeholder="A different person each time"
            value={reply.by ?? ''}
            onChange={(text) => onChange(withFilled(reply, 'by', text))}
          />
        </Field>
      )}
      {target?.node.kind === 'specialist' && !isTool && (
        <CallsForm
          node={target.node}
          graph={target.graph}
          calls={reply.calls ?? []}
          onChange={(calls) => onChange(withFilled(reply, 'calls', calls))}
        />
      )}
    </Card>
  );
}

interface ReplyValueProps {
  schema: ValueSchema;
  isTool: boolean;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

function ReplyValue({ schema, isTool, value, onChange }: ReplyValueProps): ReactNode {
  if (!schema.properties || !(value === undefined || isJsonObject(value))) {
    return <ValueInput label="Value" schema={schema} value={value} onChange={onChange} />;
  }
  return (
    <>
      <SomeFields
        what="field"
        schema={schema}
        values={value ?? {}}
        onChange={(next) => onChange(isEmpty(next) ? undefined : next)}
      />
      {isTool && value === undefined && !isEmpty(schema.properties) && (
        <p className="text-faint text-xs">Left empty, the tool gives its example.</p>
      )}
    </>
  );
}
