import { type Field as FieldSchema, type GraphDocument, spaced } from '@interlock/shared';
import type { ReactNode } from 'react';
import { setInput } from '../../../../document/definitions.ts';
import { withKey } from '../../../../document/records.ts';
import { shapeOf, valueSchemaOf } from '../../../../document/schemas.ts';
import { Checkbox } from '../../../../ui/Checkbox.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { ValueInput } from '../../../../ui/ValueInput.tsx';
import { blankValue } from '../../../../ui/values.ts';
import { useSession } from '../../../session/hooks.ts';
import { FieldAt, PresenceControl, SwitchControl, TextControl } from '../controls/basic.tsx';
import { ProblemsAt } from '../form/problems.tsx';
import { at, optional, type Slot } from '../form/slot.ts';
import { SchemaDetails } from '../schema/SchemaDetails.tsx';
import { ShapeSelect } from '../schema/ShapeSelect.tsx';

const SHOWN = ['title', 'description', 'default', 'merge', 'writeOnly', 'fromUser'];

const MERGES = [
  { value: 'append', label: 'Appends to the list', shapes: ['array'] },
  { value: 'sum', label: 'Adds to the total', shapes: ['integer', 'number'] },
] as const;

interface FieldFormProps {
  name: string;
  field: Slot<FieldSchema>;
  graph: GraphDocument;
}

export function FieldForm({ name, field, graph }: FieldFormProps): ReactNode {
  const session = useSession();
  const shape = shapeOf(field.value);
  const { merge, default: initial } = field.value;
  const merges = MERGES.filter(({ value, shapes }) => value === merge || shapes.some((one) => one === shape));
  const { description: _, ...schema } = valueSchemaOf(field.value);

  /** A merging field needs a default to merge into, so one is added if it has none. */
  function setMerge(next: FieldSchema['merge']): void {
    field.update((old) =>
      next ? { default: next === 'sum' ? 0 : [], ...old, merge: next } : withKey(old, 'merge', undefined),
    );
  }

  return (
    <>
      <Section title="Meaning">
        <TextControl label="Title" placeholder={spaced(name)} slot={optional(field, 'title', '')} />
        <TextControl
          long
          label="Description"
          placeholder="What it holds, and in what unit"
          slot={optional(field, 'description', '')}
        />
      </Section>
      <Section title="Values">
        <FieldAt
          path={['type']}
          label="Type"
          hint={shape === 'number' && 'For money, use a whole number of its smallest unit.'}
        >
          <ShapeSelect slot={field} />
        </FieldAt>
        <SchemaDetails slot={field} shown={SHOWN} />
      </Section>
      <Section title="In a run">
        <Checkbox
          label="Given when a run starts"
          checked={graph.inputs?.includes(name) ?? false}
          onChange={(isInput) => session.document.edit((before) => setInput(before, name, isInput))}
        />
        <PresenceControl label="Has a default" slot={at(field, 'default')} initial={blankValue(schema)} />
        {initial !== undefined && (
          <ValueInput required label="Default" schema={schema} value={initial} onChange={at(field, 'default').type} />
        )}
        <ProblemsAt path={['default']} />
        {merges.length > 0 && (
          <FieldAt
            path={['merge']}
            label="A write"
            hint="Parallel branches may write the same field only if their writes are merged."
          >
            <Select<'' | 'append' | 'sum'>
              value={merge ?? ''}
              options={[{ value: '', label: 'Replaces the value' }, ...merges]}
              onChange={(next) => setMerge(next || undefined)}
            />
          </FieldAt>
        )}
        <SwitchControl
          label="Secret"
          hint="Shown as *** everywhere, and only passed to a secret argument."
          slot={optional(field, 'writeOnly', false)}
        />
        <SwitchControl
          label="Said by the user"
          hint="What it is given joins the conversation’s transcript."
          slot={optional(field, 'fromUser', false)}
        />
      </Section>
    </>
  );
}
