import { isJsonObject, type ValueSchema, type ValueType } from '@interlock/shared';
import { valueAt } from '../document/issues.ts';
import { block, comment, key, literal } from './source.ts';

export interface Member {
  name: string;
  type: string;
  optional?: boolean;
  description?: string;
}

export function objectType(members: Member[], others?: string): string {
  const lines = members.map(
    ({ name, type, optional, description }) => `${comment(description)}${key(name)}${optional ? '?' : ''}: ${type};`,
  );
  // An index signature must admit the listed members too.
  if (others) lines.push(`[key: string]: ${members.length > 0 ? 'unknown' : others};`);
  return lines.length > 0 ? block(lines) : 'Record<string, never>';
}

export function union(types: string[]): string {
  return types.includes('unknown') ? 'unknown' : [...new Set(types)].join(' | ') || 'never';
}

export function intersection(types: string[]): string {
  const parts = [...new Set(types)].filter((type) => type !== 'unknown');
  return parts.length > 1 ? parts.map((type) => `(${type})`).join(' & ') : (parts[0] ?? 'unknown');
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Turns JSON Schemas into TypeScript. What a type cannot say, such as a minimum, is left to the run to check. */
export class SchemaTypes {
  /** The target of each `$ref`. Each gets a type name, because it may be recursive. */
  readonly #referred = new Map<unknown, { name: string; root: unknown }>();

  /** `root` is the schema that a `$ref` starts from. */
  typeOf(given: unknown, root: unknown = given): string {
    if (!isJsonObject(given)) return given === false ? 'never' : 'unknown';
    const schema: ValueSchema = given;
    const typesOf = (schemas: unknown): string[] => listIn(schemas).map((part) => this.typeOf(part, root));
    return intersection([
      this.#ownType(schema, root),
      ...(typeof schema.$ref === 'string' ? [this.#nameOf(schema.$ref, root)] : []),
      ...[schema.anyOf, schema.oneOf].filter(Array.isArray).map((choices) => union(typesOf(choices))),
      ...typesOf(schema.allOf),
    ]);
  }

  /** The declarations of the names that `typeOf` has given out. */
  declarations(): string[] {
    const lines: string[] = [];
    // Declaring one type may add more entries, which a Map's iterator then visits too.
    for (const [schema, { name, root }] of this.#referred) lines.push(`type ${name} = ${this.typeOf(schema, root)};`);
    return lines;
  }

  #ownType(schema: ValueSchema, root: unknown): string {
    if (schema.const !== undefined) return literal(schema.const);
    if (Array.isArray(schema.enum)) return union(schema.enum.map(literal));
    const type = schema.type ?? (schema.properties && 'object');
    return type ? union([type].flat().map((one) => this.#typeAs(one, schema, root))) : 'unknown';
  }

  #typeAs(type: ValueType, schema: ValueSchema, root: unknown): string {
    if (type === 'integer' || type === 'number') return 'number';
    if (type === 'string' || type === 'boolean' || type === 'null') return type;
    if (type === 'object') return this.#objectOf(schema, root);
    if (type !== 'array') return 'never';
    const item = schema.prefixItems ? 'unknown' : this.typeOf(schema.items, root);
    return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
  }

  /** As in expressions, an object that lists properties has only those unless it says otherwise. */
  #objectOf({ properties, required, additionalProperties }: ValueSchema, root: unknown): string {
    const needed = new Set(listIn(required).map(String));
    const listed = new Map<string, unknown>(Object.entries(properties ?? {}));
    const members = [...new Set([...listed.keys(), ...needed])].map((name) => {
      const member = listed.get(name);
      return { name, type: this.typeOf(member, root), optional: !needed.has(name), description: descriptionOf(member) };
    });
    const others = additionalProperties ?? properties === undefined;
    return objectType(members, others === false ? undefined : this.typeOf(others, root));
  }

  #nameOf(reference: string, root: unknown): string {
    const [anchor, ...steps] = reference.split('/');
    const path = steps.map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'));
    const target = anchor === '#' ? valueAt(root, path) : undefined;
    const entry = this.#referred.get(target) ?? { name: `Part${this.#referred.size + 1}`, root };
    this.#referred.set(target, entry);
    return entry.name;
  }
}

export function descriptionOf(schema: unknown): string | undefined {
  return isJsonObject(schema) && typeof schema.description === 'string' ? schema.description : undefined;
}
