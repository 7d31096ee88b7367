import { amountSchemaOf, type Circumstances } from '@interlock/engine';
import { currencyOf, type GraphDocument, type Scenario, spaced } from '@interlock/shared';
import type { ReactNode } from 'react';
import { grouped } from '../../../common/digits.ts';
import { own } from '../../../document/path.ts';
import { isEmpty, withKey } from '../../../document/records.ts';
import { graphsIn } from '../../../document/subgraphs.ts';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { Field } from '../../../ui/Field.tsx';
import { NumberInput } from '../../../ui/NumberInput.tsx';
import { Section } from '../../../ui/Section.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';

interface CircumstancesFormProps {
  root: GraphDocument;
  scenario: Circumstances;
  typeInto: <Key extends keyof Circumstances>(key: Key) => (value: Scenario[Key]) => void;
}

/** Writes a time as a `datetime-local` box holds it, in UTC. */
function inUtc(time = ''): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().replace(/(:00)?\.000Z$|Z$/, '');
}

/** Edits when a scenario starts, when it is cancelled, and what earlier runs have taken of each quota. */
export function CircumstancesForm({ root, scenario, typeInto }: CircumstancesFormProps): ReactNode {
  const { startAt, cancelAfterMs, used = {} } = scenario;
  const currencies = new Map(
    graphsIn(root).flatMap((graph) =>
      Object.entries(graph.quotas ?? {})
        .filter(([, { windowMs }]) => windowMs !== undefined)
        .map(([name, quota]) => [name, currencyOf(amountSchemaOf(quota, graph))] as const),
    ),
  );

  function setUsed(name: string, amount: number | undefined): void {
    const next = withKey(used, name, amount);
    typeInto('used')(isEmpty(next) ? undefined : next);
  }

  return (
    <Section
      title="Time and limits"
      collapsible
      defaultOpen={startAt !== undefined || cancelAfterMs !== undefined || !isEmpty(used)}
    >
      <Field label="Starts at (UTC)" hint="Left empty, at midnight on 1 January 2026.">
        <TextInput
          type="datetime-local"
          max="9999-12-31T23:59"
          value={inUtc(startAt)}
          onChange={(text) =>
            typeInto('startAt')(text === '' ? undefined : new Date(`${text}Z`).toISOString().replace('.000', ''))
          }
        />
      </Field>
      <Field label="Cancelled after">
        <DurationInput
          label="Cancelled after"
          min={0}
          fallback="Never"
          value={cancelAfterMs}
          onChange={typeInto('cancelAfterMs')}
        />
      </Field>
      {[...new Set([...currencies.keys(), ...Object.keys(used)])].map((name) => (
        <Field
          key={name}
          label={`Already used of ${spaced(name)}`}
          warning={!currencies.has(name) && 'No quota of this name counts earlier runs. Empty this box.'}
        >
          <NumberInput
            min={0}
            format={grouped}
            currency={currencies.get(name)}
            placeholder="Nothing"
            value={own(used, name)}
            onChange={(amount) => setUsed(name, amount)}
          />
        </Field>
      ))}
    </Section>
  );
}
