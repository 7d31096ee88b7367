import { OUTCOMES, type Outcome } from '@interlock/shared';
import type { ReactNode } from 'react';
import { nameProblem } from '../../../../document/definitions.ts';
import { own } from '../../../../document/path.ts';
import { swap, withKey } from '../../../../document/records.ts';
import { AddByName } from '../../../../ui/AddByName.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { Card } from '../../../widgets/Card.tsx';
import { SelectControl, SwitchControl } from '../controls/basic.tsx';
import { NameControl } from '../controls/NameControl.tsx';
import { AssignedValue, TemplateControl } from '../expression/ExpressionControl.tsx';
import { at, entriesOf, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

const OUTCOME_WORDS: Record<Outcome, [label: string, hint: string]> = {
  succeeded: ['Succeeded', 'What was asked for is done.'],
  no_result: ['No result', 'Nothing was found, or the request was unclear.'],
  refused: ['Refused', 'A person, a check or another system said no.'],
  exhausted: ['Exhausted', 'It ran out of tries or budget.'],
  unknown: ['Unknown', 'Something may or may not have happened: do not simply try again.'],
  failed: ['Failed', 'Something went wrong.'],
};

export function EndForm({ node, graph }: FormProps<'end'>): ReactNode {
  const output = optional(node, 'output', {});
  const names = Object.keys(output.value);
  return (
    <>
      <Section title="Ending">
        <SelectControl
          label="Outcome"
          hint={OUTCOME_WORDS[node.value.outcome]?.[1]}
          slot={at(node, 'outcome')}
          options={OUTCOMES.map((value) => ({ value, label: OUTCOME_WORDS[value][0] }))}
        />
        <TemplateControl label="Reply" slot={optional(node, 'reply', '')} placeholder="What the user is told" />
        {((node.value.outcome !== 'succeeded' && node.value.outcome !== 'unknown') || node.value.afterEffects) && (
          <SwitchControl
            label="End like this even after an irreversible call"
            hint="Otherwise a run that has made one ends unknown here, so that nobody tries it again."
            slot={optional(node, 'afterEffects', false)}
          />
        )}
      </Section>
      <Section title="Outputs" hint="Values handed back to whoever started the run.">
        {entriesOf(output).map(([name, entry], index) => (
          <Card
            // biome-ignore lint/suspicious/noArrayIndexKey: the name changes while its box has the focus
            key={index}
            what={`output ${name}`}
            onRemove={() => output.update((all) => withKey(all, name, undefined))}
            head={
              <NameControl
                hideLabel
                label={`Name of output ${index + 1}`}
                type="member"
                name={name}
                taken={names}
                path={[...entry.path, 'name']}
                onRename={(from, to) => output.update(swap(from, to).keys)}
              />
            }
          >
            <AssignedValue name={name} slot={entry} placeholder="A field or an expression" />
          </Card>
        ))}
        <AddByName
          noun="output"
          problem={(name) => nameProblem('member', name, names)}
          onAdd={(name) => output.update((all) => ({ ...all, [name]: own(graph.state, name) ? name : '' }))}
        />
      </Section>
    </>
  );
}
