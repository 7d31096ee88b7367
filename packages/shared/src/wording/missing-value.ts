import type { ValueSchema } from '../schemas/value-schema.ts';

/** What to tell a person who has left a box empty that needs a value of this schema. */
export function askForValue({ type, enum: choices }: ValueSchema): string {
  const types = [type].flat();
  if (choices || types.includes('boolean')) return 'Choose a value.';
  if (types.includes('integer') || types.includes('number')) return 'Enter a number.';
  return types.includes('string') ? 'Enter some text.' : 'Enter a value.';
}
