import { ServerOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { Field } from '../../../ui/Field.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';

const LABEL = 'Then the server is down for';

/** The outage that follows a simulated reply: its length, the button that adds it, and the box that it is typed into. */
export function useOutage(given: number | undefined): { downMs?: number; toggle: ReactNode; field: ReactNode } {
  const [isOn, setOn] = useState(given !== undefined);
  const [downMs, setDownMs] = useState(given);
  return {
    downMs: isOn ? downMs : undefined,
    toggle: <IconButton label="Add an outage" icon={ServerOff} aria-pressed={isOn} onClick={() => setOn(!isOn)} />,
    field: isOn && (
      <Field label={LABEL}>
        <DurationInput label={LABEL} min={0} value={downMs} onChange={setDownMs} />
      </Field>
    ),
  };
}
