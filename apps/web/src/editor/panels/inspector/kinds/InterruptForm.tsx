import { sentenceCase, spaced } from '@interlock/shared';
import type { ReactNode } from 'react';
import { UNIT_MS } from '../../../../ui/duration.ts';
import { Section } from '../../../../ui/Section.tsx';
import { CountControl, PresenceControl, TextControl } from '../controls/basic.tsx';
import { nodeChoices, useFieldChoices, useToolChoices } from '../controls/choices.ts';
import { DurationControl } from '../controls/limits.tsx';
import { PortList } from '../controls/PortList.tsx';
import { ChipsControl } from '../controls/pickers.tsx';
import { SettlesSection } from '../controls/SettlesSection.tsx';
import { TemplateControl } from '../expression/ExpressionControl.tsx';
import { at, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function InterruptForm({ node, graph }: FormProps<'interrupt'>): ReactNode {
  const fields = useFieldChoices();
  const tools = useToolChoices(['irreversible']);
  const timeout = at(node, 'timeoutMs');
  const reminder = at(node, 'remindEveryMs');
  return (
    <>
      <Section title="Asking">
        <TemplateControl label="Question" slot={at(node, 'question')} placeholder="What the person is asked" />
        <ChipsControl label="Shows" slot={optional(node, 'shows', [])} from={fields} />
        <ChipsControl label="Asks for" slot={optional(node, 'writes', [])} from={fields} />
        <ChipsControl label="Lets them change" slot={optional(node, 'edits', [])} from={fields} />
      </Section>
      <Section title="Authority">
        <ChipsControl
          label="Approves a call of"
          hint="One call, and only if every field in its arguments is listed above."
          slot={optional(node, 'authorizes', [])}
          from={tools}
        />
        <TextControl label="Role needed to answer" placeholder="Anyone" slot={optional(node, 'role', '')} />
        <CountControl
          label="People who must approve"
          hint={(node.value.quorum ?? 1) > 1 && 'Each is a different person. Any other answer decides at once.'}
          placeholder="1"
          slot={at(node, 'quorum')}
        />
        <ChipsControl
          label="Not by whoever answered"
          slot={optional(node, 'notBy', [])}
          from={nodeChoices(graph, 'interrupt')}
        />
        <PresenceControl label="Expires without an answer" slot={timeout} initial={UNIT_MS.hours} />
        {timeout.value !== undefined && <DurationControl required label="Time to answer" slot={timeout} />}
        <PresenceControl label="Sends reminders" slot={reminder} initial={UNIT_MS.hours} />
        {reminder.value !== undefined && <DurationControl required label="Remind every" slot={reminder} />}
      </Section>
      <Section
        title="Other answers"
        hint="Besides Approve and Reject."
        collapsible
        defaultOpen={Boolean(node.value.choices?.length)}
      >
        <PortList node={node.value} slot={optional(node, 'choices', [])} noun="answer" create={(port) => ({ port })}>
          {(choice) => (
            <>
              <TextControl
                label="Button text"
                placeholder={sentenceCase(spaced(choice.value.port))}
                slot={optional(choice, 'label', '')}
              />
              <ChipsControl label="Asks for" slot={optional(choice, 'writes', [])} from={fields} />
            </>
          )}
        </PortList>
      </Section>
      <SettlesSection slot={optional(node, 'settles', [])} confirmation="An approval here" />
    </>
  );
}
