import type { ValueSchema } from '@interlock/shared';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withMember } from '../../../../document/arguments.ts';
import { nameProblem } from '../../../../document/definitions.ts';
import {
  allowsNull,
  otherKeywords,
  removeProperty,
  renameProperty,
  shapeOf,
  withNull,
  withRequired,
} from '../../../../document/schemas.ts';
import { AddByName } from '../../../../ui/AddByName.tsx';
import { Checkbox } from '../../../../ui/Checkbox.tsx';
import { Group } from '../../../../ui/Group.tsx';
import { IconButton } from '../../../../ui/IconButton.tsx';
import { useGraph } from '../../../session/hooks.ts';
import { Card, RemoveButton } from '../../../widgets/Card.tsx';
import { CountControl, Pair, SwitchControl, TextControl } from '../controls/basic.tsx';
import { NameControl } from '../controls/NameControl.tsx';
import { at, entriesOf, optional, type Slot } from '../form/slot.ts';
import { Choices, NumberLimits, TextLimits } from './Limits.tsx';
import { ShapeSelect } from './ShapeSelect.tsx';

interface SchemaProps {
  slot: Slot<ValueSchema>;
  /** The keywords that the surrounding form already has controls for. */
  shown?: readonly string[];
}

/** Edits everything about a schema except its type. */
export function SchemaDetails({ slot, shown = [] }: SchemaProps): ReactNode {
  const shape = shapeOf(slot.value);
  return (
    <>
      {shape === 'string' && <TextLimits slot={slot} />}
      {shape === 'choice' && <Choices slot={slot} />}
      {(shape === 'integer' || shape === 'number') && <NumberLimits slot={slot} />}
      {shape === 'array' && <Items slot={slot} />}
      {shape === 'object' && (
        <Group label="Parts">
          <Members slot={slot} noun="part" />
        </Group>
      )}
      {shape && slot.value.type && (
        <Checkbox
          label="May be nothing"
          checked={allowsNull(slot.value)}
          onChange={(allowed) => slot.update((schema) => withNull(schema, allowed))}
        />
      )}
      <OtherKeywords slot={slot} shown={shown} />
    </>
  );
}

function Items({ slot }: SchemaProps): ReactNode {
  const items = optional(slot, 'items', {});
  return (
    <>
      <Pair>
        <CountControl label="Least items" min={0} slot={at(slot, 'minItems')} />
        <CountControl label="Most items" min={0} slot={at(slot, 'maxItems')} />
      </Pair>
      <Group label="Each item">
        <ShapeSelect aria-label="Type of each item" slot={items} />
        <SchemaDetails slot={items} />
      </Group>
    </>
  );
}

export function OtherKeywords({ slot, shown = [] }: SchemaProps): ReactNode {
  const keywords = otherKeywords(slot.value, shown);
  if (keywords.length === 0) return null;
  return (
    <Group label="Other keywords" hint="Kept as they are.">
      {keywords.map((keyword) => (
        <div key={keyword} className="flex items-start gap-1">
          <code className="min-w-0 flex-1 py-1 text-xs wrap-anywhere">
            {keyword}: <span className="text-muted">{JSON.stringify(slot.value[keyword])}</span>
          </code>
          <RemoveButton what={`keyword ${keyword}`} onRemove={() => at(slot, keyword).set(undefined)} />
        </div>
      ))}
    </Group>
  );
}

interface MembersProps extends SchemaProps {
  noun: string;
  /** Handles a rename that has to change more than the schema. */
  onRename?: (from: string, to: string) => void;
  /** Lists further names that a member cannot be renamed to. */
  clashes?: (name: string) => string[];
}

/** Edits the properties of a record. A new property with the name of a field takes that field's type. */
export function Members({ slot, noun, onRename, clashes }: MembersProps): ReactNode {
  const graph = useGraph();
  const [opened, setOpened] = useState<number>();
  const members = entriesOf(optional(slot, 'properties', {}));
  const names = members.map(([name]) => name);
  const rename =
    onRename ?? ((from: string, to: string): void => slot.update((schema) => renameProperty(schema, from, to)));

  return (
    <div className="flex flex-col gap-1.5">
      {members.map(([name, member], index) => (
        <Card
          // biome-ignore lint/suspicious/noArrayIndexKey: the name changes while its box has the focus
          key={index}
          what={`${noun} ${name}`}
          onRemove={() => {
            setOpened(undefined);
            slot.update((schema) => removeProperty(schema, name));
          }}
          head={
            <>
              <NameControl
                hideLabel
                label={`Name of ${noun} ${index + 1}`}
                type="member"
                name={name}
                taken={[...names, ...(clashes?.(name) ?? [])]}
                path={member.path}
                onRename={rename}
              />
              <ShapeSelect aria-label={`Type of ${name}`} className="w-31 shrink-0" slot={member} />
            </>
          }
          actions={
            <IconButton
              size="sm"
              icon={ChevronRight}
              label={`Details of ${name}`}
              aria-expanded={opened === index}
              className="aria-expanded:rotate-90"
              onClick={() => setOpened(opened === index ? undefined : index)}
            />
          }
        >
          {opened === index && (
            <>
              <TextControl label="Description" slot={optional(member, 'description', '')} />
              <SchemaDetails slot={member} shown={['description', 'writeOnly']} />
              <Checkbox
                label="Required"
                checked={slot.value.required?.includes(name) ?? false}
                onChange={(isRequired) => slot.update((schema) => withRequired(schema, name, isRequired))}
              />
              <SwitchControl label="Secret" slot={optional(member, 'writeOnly', false)} />
            </>
          )}
        </Card>
      ))}
      <AddByName
        noun={noun}
        problem={(name) => nameProblem('member', name, names)}
        onAdd={(name) => slot.update((schema) => withMember(graph, schema, name))}
      />
      {typeof slot.value.additionalProperties !== 'object' && (
        <Checkbox
          label={`Allow other ${noun}s too`}
          checked={slot.value.additionalProperties !== false}
          onChange={(allowed) => at(slot, 'additionalProperties').set(allowed ? undefined : false)}
        />
      )}
    </div>
  );
}
