import type { Field as FieldSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import { type Shape, shapeOf, withShape } from '../../../../document/schemas.ts';
import { typeName } from '../../../../ui/definitions.ts';
import { Select } from '../../../../ui/Select.tsx';
import { TYPE_NAMES } from '../../../../ui/values.ts';
import type { Slot } from '../form/slot.ts';

const SHAPES: { value: Shape; label: string }[] = [
  { value: 'string', label: TYPE_NAMES.string },
  { value: 'integer', label: TYPE_NAMES.integer },
  { value: 'number', label: TYPE_NAMES.number },
  { value: 'boolean', label: TYPE_NAMES.boolean },
  { value: 'choice', label: 'Choice' },
  { value: 'array', label: TYPE_NAMES.array },
  { value: 'object', label: TYPE_NAMES.object },
  { value: 'any', label: 'Anything' },
];

export function ShapeSelect({
  slot,
  ...rest
}: {
  slot: Slot<FieldSchema>;
  'aria-label'?: string;
  className?: string;
}): ReactNode {
  return (
    <Select
      {...rest}
      value={shapeOf(slot.value)}
      placeholder={typeName(slot.value)}
      options={SHAPES}
      onChange={(shape) => slot.update((schema) => withShape(schema, shape))}
    />
  );
}
