import type { ValueSchema } from '@interlock/shared';
import { memoized } from '../values/memoized.ts';
import { hasReferences } from '../values/references.ts';
import { spend } from '../values/work.ts';

/** The cost in units of work for each object in a schema. */
const COST_OF = { check: 600, copy: 30, references: 1000 };

const sizeOf = memoized((schema: ValueSchema) => {
  const text = JSON.stringify(schema);
  return { characters: text.length, objects: text.split('{').length, refers: hasReferences(schema) };
});

/** Charges for building a schema's validator, or for copying the schema. A thousand nodes may each need a copy. */
export function spendOnSchema(schema: ValueSchema, purpose: 'check' | 'copy'): void {
  const { characters, objects, refers } = sizeOf(schema);
  spend(characters * (refers ? 8 : 2) + objects * (COST_OF[purpose] + (refers ? COST_OF.references : 0)));
}
