import type { Json, ValueSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { ValueInput } from '../../../../ui/ValueInput.tsx';
import { blankValue } from '../../../../ui/values.ts';
import { PresenceControl } from '../controls/basic.tsx';
import { ProblemsAt } from '../form/problems.tsx';
import type { Slot } from '../form/slot.ts';

export function ExampleControl({ slot, schema }: { slot: Slot<Json | undefined>; schema: ValueSchema }): ReactNode {
  return (
    <>
      <PresenceControl label="Has an example" slot={slot} initial={blankValue(schema)} />
      {slot.value !== undefined && (
        <ValueInput
          label="Example"
          schema={schema}
          value={slot.value}
          onChange={(value) => slot.type(value === undefined ? blankValue(schema) : value)}
        />
      )}
      <ProblemsAt path={slot.path} />
    </>
  );
}
