import type { ValueSchema } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { ValueInput } from '../../../../ui/ValueInput.tsx';
import { CountControl, LinesControl, NumberControl, Pair, TextControl } from '../controls/basic.tsx';
import { at, optional, type Slot, viewAs } from '../form/slot.ts';

interface LimitsProps {
  slot: Slot<ValueSchema>;
}

export function NumberLimits({ slot }: LimitsProps): ReactNode {
  const { exclusiveMinimum, exclusiveMaximum, multipleOf, enum: values } = slot.value;
  const [wantsMore, setWantsMore] = useState(false);
  const showsMore =
    wantsMore || [exclusiveMinimum, exclusiveMaximum, multipleOf, values].some((keyword) => keyword !== undefined);
  return (
    <>
      <Pair>
        <NumberControl label="At least" placeholder="No limit" slot={at(slot, 'minimum')} />
        <NumberControl label="At most" placeholder="No limit" slot={at(slot, 'maximum')} />
      </Pair>
      {showsMore ? (
        <div className="flex flex-col gap-[inherit]" onFocusCapture={() => setWantsMore(true)}>
          <Pair>
            <NumberControl
              autoFocus={wantsMore}
              label="More than"
              placeholder="No limit"
              slot={at(slot, 'exclusiveMinimum')}
            />
            <NumberControl label="Less than" placeholder="No limit" slot={at(slot, 'exclusiveMaximum')} />
          </Pair>
          <NumberControl label="A multiple of" placeholder="Any" above={0} slot={at(slot, 'multipleOf')} />
          <ValueInput
            label="Only these numbers"
            schema={{ type: 'array', items: { type: 'number' } }}
            value={values}
            onChange={(list) => optional(slot, 'enum', []).type(Array.isArray(list) ? list : [])}
          />
        </div>
      ) : (
        <Button
          size="sm"
          variant="ghost"
          className="-my-1 -ml-1.5 self-start font-normal"
          onClick={() => setWantsMore(true)}
        >
          More limits
        </Button>
      )}
    </>
  );
}

export function TextLimits({ slot }: LimitsProps): ReactNode {
  return (
    <>
      <Pair>
        <CountControl label="Least characters" min={0} slot={at(slot, 'minLength')} />
        <CountControl label="Most characters" min={0} slot={at(slot, 'maxLength')} />
      </Pair>
      <Pair>
        <TextControl mono label="Pattern" placeholder="^[A-Z]{3}$" slot={optional(slot, 'pattern', '')} />
        <TextControl mono label="Format" placeholder="date, email…" slot={optional(slot, 'format', '')} />
      </Pair>
    </>
  );
}

export function Choices({ slot }: LimitsProps): ReactNode {
  // One blank choice is kept, because with none the schema would become plain text and this box would vanish mid-edit.
  const choices = viewAs(
    at(slot, 'enum'),
    (values = []) => values.map(String).filter(Boolean),
    (lines) => (lines.length > 0 ? lines : ['']),
  );
  return <LinesControl label="Choices" placeholder="One on each line" slot={choices} />;
}
