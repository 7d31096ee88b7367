import { DEFAULTS } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { TextControl } from '../controls/basic.tsx';
import { useFieldChoices } from '../controls/choices.ts';
import { BudgetControls, DurationControl } from '../controls/limits.tsx';
import { ChipsControl } from '../controls/pickers.tsx';
import { TemplateControl } from '../expression/ExpressionControl.tsx';
import { at, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';
import { SpecialistChecks } from './SpecialistChecks.tsx';
import { SpecialistTools } from './SpecialistTools.tsx';

export function SpecialistForm({ node, graph }: FormProps<'specialist'>): ReactNode {
  const fields = useFieldChoices();
  const readable = { ...fields, choices: [...fields.choices, { value: 'transcript', detail: 'The conversation' }] };
  const { role, timeoutMs } = node.value;
  return (
    <>
      <Section title="Task">
        <TemplateControl
          label="Instructions"
          slot={at(node, 'instructions')}
          placeholder="What the model should do, and when to give up"
        />
        <ChipsControl label="May read" slot={optional(node, 'reads', [])} from={readable} />
        <ChipsControl label="Must fill in" slot={optional(node, 'writes', [])} from={fields} />
        <TextControl mono label="Model" placeholder="The default model" slot={optional(node, 'model', '')} />
      </Section>
      <SpecialistTools node={node} graph={graph} />
      <SpecialistChecks node={node} graph={graph} />
      <Section title="Budget" hint="A step is one request to the model. Past any limit it leaves by “exhausted”.">
        <BudgetControls slot={optional(node, 'budget', {})} defaultSteps={DEFAULTS.specialistSteps} />
      </Section>
      <Section
        title="Approval of its calls"
        hint="An irreversible call waits for a person."
        collapsible
        defaultOpen={Boolean(role || timeoutMs)}
      >
        <TextControl label="Role needed to approve" placeholder="Anyone" slot={optional(node, 'role', '')} />
        <DurationControl label="Time to answer" fallback="No limit" slot={at(node, 'timeoutMs')} />
      </Section>
    </>
  );
}
