import { isJsonObject, LIMITS, type ValueSchema } from '@interlock/shared';
import { EXPANSION_LIMITS, grouped } from '../../limits.ts';
import type { ResolvedSchema } from '../references.ts';

/** Returns the subschemas that apply to the same value as `schema`, and not to one of its members or items. */
function partsInPlace(schema: ValueSchema, source: ResolvedSchema): ValueSchema[] {
  const { allOf, anyOf, oneOf, not, dependentSchemas } = schema;
  const lists = [allOf, anyOf, oneOf, Object.values(dependentSchemas ?? {})];
  return [source.targetOf(schema), not, schema.if, schema.then, schema.else, ...lists].flat().filter(isJsonObject);
}

/** Throws where checking one value against one of `parts` would never end, or would multiply past the limit. */
export function checkExpansion(parts: Iterable<ValueSchema>, source: ResolvedSchema): void {
  /** An entry is `null` while its part is being measured, which reveals a cycle. */
  const measured = new Map<ValueSchema, { size: number; depth: number } | null>();
  const tooDeep = (): Error =>
    new Error(`its "$ref" lead more than ${LIMITS.depth} levels deep, which is the limit; flatten it`);

  function measure(schema: ValueSchema, above: number): { size: number; depth: number } {
    const known = measured.get(schema);
    if (known) return known;
    if (known === null) throw new Error('a "$ref" leads back to itself with no member or item in between; remove it');
    if (above > LIMITS.depth) throw tooDeep();
    measured.set(schema, null);
    const own = { size: 1, depth: 0 };
    for (const part of partsInPlace(schema, source)) {
      const { size, depth } = measure(part, above + 1);
      own.size += size;
      own.depth = Math.max(own.depth, depth + 1);
    }
    if (own.depth > LIMITS.depth) throw tooDeep();
    if (own.size > EXPANSION_LIMITS.schemaParts) {
      const limit = grouped(EXPANSION_LIMITS.schemaParts);
      throw new Error(
        `with each "$ref" written out, more than the limit of ${limit} parts apply to one value; simplify it`,
      );
    }
    measured.set(schema, own);
    return own;
  }

  for (const part of parts) measure(part, 0);
}
