import { DEFAULTS, type ToolDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { undoBy } from '../../../../document/arguments.ts';
import { variablesOfRequirement } from '../../../../document/expressions/vocabulary.ts';
import { own } from '../../../../document/path.ts';
import { sharedArguments } from '../../../../document/requires.ts';
import { Field } from '../../../../ui/Field.tsx';
import { Picker } from '../../../../ui/Picker.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { Card } from '../../../widgets/Card.tsx';
import { FieldAt, SwitchControl } from '../controls/basic.tsx';
import { argumentChoices, useToolChoices, without } from '../controls/choices.ts';
import { DurationControl } from '../controls/limits.tsx';
import { AddPicker, ChipsControl, PickerControl } from '../controls/pickers.tsx';
import { Arguments } from '../expression/bindings.tsx';
import { ConditionControl } from '../expression/ConditionControl.tsx';
import { ProblemsAt } from '../form/problems.tsx';
import { at, itemsOf, narrowed, optional } from '../form/slot.ts';
import type { ToolProps } from './ToolSchema.tsx';

const argumentsOf = (tool: ToolDocument | undefined): string[] => Object.keys(tool?.input?.properties ?? {});

/**
 * Edits the settings that keep a call from happening twice or too early. A setting that has a value is always shown,
 * whatever the tool's effect.
 */
export function ToolSafeguards(props: ToolProps): ReactNode {
  const { tool } = props;
  const { effect, idempotent, idempotentForMs, keyFrom, verify, concurrencySafe } = tool.value;
  return (
    <>
      {Boolean(effect !== 'read' || idempotent || idempotentForMs || keyFrom?.length || verify || concurrencySafe) && (
        <Section title="Doing it only once">
          <SwitchControl
            label="Safe to repeat"
            hint="The other system honours an idempotency key, so a timeout can be retried."
            slot={optional(tool, 'idempotent', false)}
          />
          {(idempotent || idempotentForMs !== undefined) && (
            <DurationControl
              label="Remembers a key for"
              hint="Counted from the first attempt. After that, a call in doubt is not sent again."
              fallback={DEFAULTS.idempotentForMs}
              slot={at(tool, 'idempotentForMs')}
            />
          )}
          <ChipsControl
            label="Same request if these match"
            hint="Such as an order’s number: the key is then the same in every run."
            slot={optional(tool, 'keyFrom', [])}
            from={argumentChoices(argumentsOf(tool.value))}
          />
          <Verification {...props} />
          <SwitchControl label="May run in parallel branches" slot={optional(tool, 'concurrencySafe', false)} />
        </Section>
      )}
      {(effect === 'write' || tool.value.undo) && <Undo {...props} />}
      <EarlierCalls {...props} />
    </>
  );
}

function Verification({ tool, graph }: ToolProps): ReactNode {
  const slot = at(tool, 'verify');
  const choices = useToolChoices(['read']);
  if (!slot.value) {
    return (
      <Field label="If unsure, look it up with" hint="A read tool that finds out whether the call took effect.">
        <Picker {...choices} placeholder="Nothing: end unknown" onPick={(name) => slot.set({ tool: name })} />
      </Field>
    );
  }
  const verify = narrowed(slot, slot.value);
  const given = { key: { type: 'string' as const }, args: tool.value.input ?? {} };
  return (
    <Card
      what="the look-up"
      onRemove={() => slot.set(undefined)}
      head={<PickerControl label="If unsure, look it up with" slot={at(verify, 'tool')} from={choices} />}
    >
      <Arguments
        slot={optional(verify, 'args', {})}
        schema={own(graph.tools, verify.value.tool)?.input}
        given={given}
        placeholder="key, or a part of args"
      />
      <SwitchControl label="Look it up after an ok too" slot={optional(verify, 'always', false)} />
    </Card>
  );
}

function Undo({ name, tool, graph }: ToolProps): ReactNode {
  const session = useSession();
  const slot = at(tool, 'undo');
  const choices = without(useToolChoices(['write']), [name]);
  const undo = slot.value && narrowed(slot, slot.value);
  const { input = {}, output = {} } = tool.value;
  const picker = (
    <FieldAt path={['undo', 'tool']} label="Undone by">
      <Picker
        {...choices}
        value={undo?.value.tool}
        placeholder="Nothing: it stays"
        onPick={(picked) => slot.set(undoBy(session.document.graph, name, picked))}
      />
    </FieldAt>
  );
  return (
    <Section
      title="Undo"
      hint="If the run does not succeed, a call is taken back, unless an irreversible one came after it."
    >
      {undo ? (
        <Card what="the undo" onRemove={() => slot.set(undefined)} head={picker}>
          <Arguments
            slot={optional(undo, 'args', {})}
            schema={own(graph.tools, undo.value.tool)?.input}
            onlyGiven
            given={{ args: input, result: output, key: { type: 'string' } }}
            placeholder="key, or a part of args or result"
          />
          <ProblemsAt path={slot.path} />
        </Card>
      ) : (
        picker
      )}
    </Section>
  );
}

function EarlierCalls({ name, tool, graph }: ToolProps): ReactNode {
  const requires = optional(tool, 'requires', []);
  const others = without(useToolChoices(), [name]);
  return (
    <Section
      title="Only after"
      hint="Calls that must have ended ok earlier in the run."
      collapsible
      defaultOpen={requires.value.length > 0}
    >
      {itemsOf(requires).map((earlier, index) => {
        const shared = sharedArguments(graph, name, earlier.value.tool);
        return (
          <Card
            // biome-ignore lint/suspicious/noArrayIndexKey: the tool changes while its picker has the focus
            key={index}
            what={`earlier call of ${earlier.value.tool}`}
            onRemove={() => requires.update((list) => list.toSpliced(index, 1))}
            head={
              <PickerControl hideLabel label={`Earlier call ${index + 1}`} slot={at(earlier, 'tool')} from={others} />
            }
          >
            <ChipsControl label="With the same" slot={optional(earlier, 'same', [])} from={argumentChoices(shared)} />
            <DurationControl label="No older than" fallback="Any age" slot={at(earlier, 'withinMs')} />
            <ConditionControl
              label="Only if"
              placeholder="Whatever it gave"
              given={variablesOfRequirement(graph, name, earlier.value.tool)}
              slot={optional(earlier, 'where', '')}
            />
          </Card>
        );
      })}
      <AddPicker
        noun="earlier call"
        from={others}
        onPick={(picked) => requires.update((list) => [...list, { tool: picked }])}
      />
    </Section>
  );
}
