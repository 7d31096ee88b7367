// Finds what a schema marks as secret (`writeOnly`), also behind a `$ref`.

import { isJsonObject, type Json, type ValueSchema } from '@interlock/shared';
import { memoized } from './memoized.ts';
import { resolveReferences, standalonePart } from './references.ts';
import { holdsSecret } from './schemas.ts';

/** Returns null for a schema that has no secret. */
const withSecrets = memoized((schema: ValueSchema) => (holdsSecret(schema) ? resolveReferences(schema) : null));

/** Whether the member of an object with this name has a secret in it. */
export function isSecretMember(schema: ValueSchema, name: string): boolean {
  const source = withSecrets(schema);
  const member = source && Object.hasOwn(source.root.properties ?? {}, name) && source.root.properties?.[name];
  if (!source || !member) return false;
  return holdsSecret(standalonePart(member, source));
}

function schemasOfItem({ prefixItems, items, unevaluatedItems, contains }: ValueSchema, index: number): unknown[] {
  return [(prefixItems as unknown[] | undefined)?.[index] ?? items ?? unevaluatedItems, contains];
}

function schemaOfProperty(schema: ValueSchema, name: string): unknown {
  const { properties = {}, additionalProperties, unevaluatedProperties } = schema;
  return Object.hasOwn(properties, name) ? properties[name] : (additionalProperties ?? unevaluatedProperties);
}

/**
 * Returns the parts of `value` that its schema may mark as secret. To be safe, every alternative of a schema counts.
 */
export function secretsIn(schema: ValueSchema, value: Json | undefined): Json[] {
  const source = withSecrets(schema);
  if (!source || value === undefined) return [];
  const find = (schemas: unknown[], part: Json): Json[] => {
    const applying = new Set(schemas.filter(isJsonObject) as ValueSchema[]);
    // A set's loop also reaches what is added during it.
    for (const one of applying) {
      const dependent = Object.values(one.dependentSchemas ?? {});
      const others = [source.targetOf(one), one.allOf, one.anyOf, one.oneOf, one.then, one.else, dependent].flat();
      for (const other of others) if (isJsonObject(other)) applying.add(other as ValueSchema);
    }
    const all = [...applying];
    if (all.some(({ writeOnly }) => writeOnly)) return [part];
    if (all.length === 0 || typeof part !== 'object' || part === null) return [];
    return Object.entries(part).flatMap(([key, member]) =>
      find(
        all.flatMap((one) => (Array.isArray(part) ? schemasOfItem(one, Number(key)) : schemaOfProperty(one, key))),
        member,
      ),
    );
  };
  return find([source.root], value);
}
