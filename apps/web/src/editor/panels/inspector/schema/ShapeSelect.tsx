import type { Field as FieldSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { familyOf, type Shape, shapeOf, withShape } from '../../../../document/schemas.ts';
import { typeName } from '../../../../ui/definitions.ts';
import { Select } from '../../../../ui/Select.tsx';
import { TYPE_NAMES } from '../../../../ui/values.ts';
import { useEarlierValues } from '../form/earlier.ts';
import type { Slot } from '../form/slot.ts';

const LABELS = { ...TYPE_NAMES, choice: 'Choice', any: 'Anything' };
const SHAPES: Shape[] = ['string', 'integer', 'number', 'boolean', 'choice', 'array', 'object', 'any'];

interface ShapeSelectProps {
  slot: Slot<FieldSchema>;
  'aria-label'?: string;
  className?: string;
}

export function ShapeSelect({ slot, ...rest }: ShapeSelectProps): ReactNode {
  const switchShape = useEarlierValues<FieldSchema>(slot.path);

  function setShape(shape: Shape): void {
    const earlier = switchShape(familyOf(shapeOf(slot.value)), slot.value, familyOf(shape));
    slot.update((schema) => withShape(schema, shape, earlier));
  }

  return (
    <Select
      {...rest}
      value={shapeOf(slot.value)}
      placeholder={typeName(slot.value)}
      options={SHAPES.map((value) => ({ value, label: LABELS[value] }))}
      onChange={setShape}
    />
  );
}
