import { durationSource, readDurationSource } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { DurationInput } from '../../../../ui/DurationInput.tsx';
import { UNIT_MS } from '../../../../ui/duration.ts';
import { Field } from '../../../../ui/Field.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { FieldAt } from '../controls/basic.tsx';
import { ExpressionControl } from '../expression/ExpressionControl.tsx';
import { ModeToggle } from '../expression/ModeToggle.tsx';
import { useEarlierValues } from '../form/earlier.ts';
import { at, type Slot, viewAs } from '../form/slot.ts';
import type { FormProps } from './form.ts';

const MODES = [
  { value: 'for', label: 'For a length of time' },
  { value: 'until', label: 'Until a time' },
] as const;

type Mode = (typeof MODES)[number]['value'];

export function DelayForm({ node }: FormProps<'delay'>): ReactNode {
  const mode: Mode = node.value.until === undefined ? 'for' : 'until';
  const switchMode = useEarlierValues<string>(['wait']);
  // An empty expression stays in the node, because its key says which of the two modes is chosen.
  const source = viewAs<string | undefined, string>(
    at(node, mode),
    (text) => text ?? '',
    (text) => text,
  );

  function setMode(next: Mode): void {
    const text = switchMode(mode, source.value, next) ?? (next === 'for' ? durationSource(UNIT_MS.hours) : '');
    node.update(({ for: _for, until: _until, ...rest }) => ({ ...rest, [next]: text }));
  }

  return (
    <Section title="Waiting" hint="The run waits at least this long. A time in the past takes no time.">
      <Field label="Wait">
        <Select value={mode} options={MODES} onChange={setMode} />
      </Field>
      {mode === 'for' ? (
        <Length slot={source} />
      ) : (
        <ExpressionControl label="Time" slot={source} placeholder="timestamp(due_at)" />
      )}
    </Section>
  );
}

/** Edits a duration as a number with a unit if it is a constant, and otherwise as an expression. */
function Length({ slot }: { slot: Slot<string> }): ReactNode {
  const [prefersCode, setPrefersCode] = useState(false);
  const ms = readDurationSource(slot.value);
  const canBePlain = ms !== undefined || slot.value.trim() === '';
  const isPlain = canBePlain && !prefersCode;
  const toggle = (
    <ModeToggle
      label="How long"
      plain="number"
      isPlain={isPlain}
      canBePlain={canBePlain}
      onClick={() => setPrefersCode(!prefersCode)}
    />
  );
  return isPlain ? (
    <FieldAt path={slot.path} label="How long" aside={toggle}>
      <DurationInput
        required
        label="How long"
        min={0}
        value={ms}
        onChange={(next) => slot.type(next === undefined ? '' : durationSource(next))}
      />
    </FieldAt>
  ) : (
    // Typing pins the code view, so that an expression does not turn into a number halfway.
    <div onKeyDownCapture={({ target }) => target instanceof HTMLButtonElement || setPrefersCode(true)}>
      <ExpressionControl label="How long" aside={toggle} slot={slot} placeholder="duration('24h')" />
    </div>
  );
}
