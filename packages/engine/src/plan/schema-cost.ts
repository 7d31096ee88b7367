import type { ValueSchema } from '@interlock/shared';
import { hasReferences } from '../values/references.ts';
import { spend } from '../values/work.ts';

/** For each object in a schema. */
const COST_OF = { check: 600, copy: 30, references: 1000 };

const sizes = new WeakMap<ValueSchema, { characters: number; objects: number; refers: boolean }>();

/** Counts the work of making a schema's check, or a copy of the schema for one node. A thousand nodes may each want one. */
export function spendOnSchema(schema: ValueSchema, purpose: 'check' | 'copy'): void {
  let size = sizes.get(schema);
  if (!size) {
    const text = JSON.stringify(schema);
    size = { characters: text.length, objects: text.split('{').length, refers: hasReferences(schema) };
    sizes.set(schema, size);
  }
  const { characters, objects, refers } = size;
  spend(characters * (refers ? 8 : 2) + objects * (COST_OF[purpose] + (refers ? COST_OF.references : 0)));
}
