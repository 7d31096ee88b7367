import { CURRENCIES, currencyOf, fromMinor, type ValueSchema } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { shapeOf } from '../../../../document/schemas.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Field } from '../../../../ui/Field.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { ValueInput } from '../../../../ui/ValueInput.tsx';
import { CountControl, LinesControl, NumberControl, Pair, TextControl } from '../controls/basic.tsx';
import { at, optional, type Slot, viewAs } from '../form/slot.ts';

interface LimitsProps {
  slot: Slot<ValueSchema>;
}

const NAMES = new Intl.DisplayNames('en', { type: 'currency' });
const CURRENCY_OPTIONS = [
  { value: '', label: 'Not money' },
  ...[...CURRENCIES.keys()].sort().map((code) => ({ value: code, label: `${code} · ${NAMES.of(code)}` })),
];

export function NumberLimits({ slot }: LimitsProps): ReactNode {
  const { exclusiveMinimum, exclusiveMaximum, multipleOf, enum: values } = slot.value;
  const [wantsMore, setWantsMore] = useState(false);
  const currency = currencyOf(slot.value);
  const showsMore =
    wantsMore || [exclusiveMinimum, exclusiveMaximum, multipleOf, values].some((keyword) => keyword !== undefined);
  return (
    <>
      {shapeOf(slot.value) === 'integer' && (
        <Field label="Currency" hint={currency && `Kept as a whole number: ${fromMinor(1999, currency)} is 1999.`}>
          <Select
            value={currency?.code ?? ''}
            options={CURRENCY_OPTIONS}
            onChange={(code) => at(slot, 'currency').set(code || undefined)}
          />
        </Field>
      )}
      <Pair>
        <NumberControl currency={currency} label="At least" placeholder="No limit" slot={at(slot, 'minimum')} />
        <NumberControl currency={currency} label="At most" placeholder="No limit" slot={at(slot, 'maximum')} />
      </Pair>
      {showsMore ? (
        <div className="flex flex-col gap-[inherit]" onFocusCapture={() => setWantsMore(true)}>
          <Pair>
            <NumberControl
              currency={currency}
              autoFocus={wantsMore}
              label="More than"
              placeholder="No limit"
              slot={at(slot, 'exclusiveMinimum')}
            />
            <NumberControl
              currency={currency}
              label="Less than"
              placeholder="No limit"
              slot={at(slot, 'exclusiveMaximum')}
            />
          </Pair>
          <NumberControl
            currency={currency}
            label="A multiple of"
            placeholder="Any"
            above={0}
            slot={at(slot, 'multipleOf')}
          />
          <ValueInput
            label="Only these numbers"
            schema={{
              type: 'array',
              items: currency ? { type: 'integer', currency: currency.code } : { type: 'number' },
            }}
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
