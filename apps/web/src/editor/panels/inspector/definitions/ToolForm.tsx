import { DEFAULTS } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { CountControl } from '../controls/basic.tsx';
import { DurationControl } from '../controls/limits.tsx';
import { ConditionControl } from '../expression/ConditionControl.tsx';
import { at, optional } from '../form/slot.ts';
import { ExampleControl } from './ExampleControl.tsx';
import { SampleReply } from './SampleReply.tsx';
import { ToolPurpose } from './ToolParts.tsx';
import { ToolSafeguards } from './ToolSafeguards.tsx';
import { type ToolProps, ToolSchema } from './ToolSchema.tsx';

export function ToolForm(props: ToolProps): ReactNode {
  const { name, tool } = props;
  const { effect, input = {}, output = {}, approvalWaivedWhen, emptyWhen, timeoutMs, sendWithinMs } = tool.value;
  const retry = optional(tool, 'retry', {});
  return (
    <>
      <Section title="Purpose">
        <ToolPurpose name={name} tool={tool} />
      </Section>
      {(effect === 'irreversible' || approvalWaivedWhen !== undefined) && (
        <Section title="Approval" hint="A call is blocked unless an Approval node approved it, or this holds.">
          <ConditionControl
            label="Needs no approval when"
            placeholder="Never: always ask"
            given={{ args: input }}
            slot={optional(tool, 'approvalWaivedWhen', '')}
          />
        </Section>
      )}
      <Section title="Arguments">
        <ToolSchema {...props} side="input" />
      </Section>
      <Section title="Result">
        <SampleReply tool={tool} />
        <ToolSchema {...props} side="output" />
        {(effect === 'read' || emptyWhen !== undefined) && (
          <ConditionControl
            label="Counts as empty when"
            placeholder="Only if the tool says so"
            given={{ result: output }}
            slot={optional(tool, 'emptyWhen', '')}
          />
        )}
      </Section>
      <Section title="Example result" hint="What a simulation gets when it scripts nothing else.">
        <ExampleControl slot={at(tool, 'example')} schema={output} />
      </Section>
      <Section
        title="Time and retries"
        collapsible
        defaultOpen={Boolean(timeoutMs ?? sendWithinMs ?? tool.value.retry)}
      >
        <DurationControl
          label="Time limit for each attempt"
          fallback={DEFAULTS.toolTimeoutMs}
          slot={at(tool, 'timeoutMs')}
        />
        <CountControl label="Most attempts" placeholder="1" slot={at(retry, 'attempts')} />
        <DurationControl label="Pause between attempts" min={0} fallback={0} slot={at(retry, 'backoffMs')} />
        <DurationControl
          label="Must be sent within"
          hint="Counted from the check of its rules. A call that a queue or an outage holds up for longer is not sent."
          fallback="No limit"
          slot={at(tool, 'sendWithinMs')}
        />
      </Section>
      <ToolSafeguards {...props} />
    </>
  );
}
