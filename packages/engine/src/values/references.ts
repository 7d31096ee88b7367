import { dereference, type Schema } from '@cfworker/json-schema';
import { isJsonObject, type ValueSchema } from '@interlock/shared';

type Part = ValueSchema | boolean;

/** Keywords that only give a `$ref` something to point at. */
const REFERENCE_TARGETS = ['$defs', 'definitions', '$id', '$anchor', '$schema'];

export const hasReferences = (schema: ValueSchema): boolean => JSON.stringify(schema).includes('"$ref":');

/** A copy of a schema, with the way to follow each `$ref` in that copy just as the validator does. */
export interface ResolvedSchema {
  root: ValueSchema;
  targetOf(part: ValueSchema): Part | undefined;
}

export function resolveReferences(schema: ValueSchema): ResolvedSchema {
  const root: ValueSchema = JSON.parse(JSON.stringify(schema));
  let lookup: Record<string, Schema | boolean> = {};
  try {
    lookup = dereference(root as Schema);
  } catch {
    // Such a schema has a diagnostic of its own, so its graph never runs.
  }
  return { root, targetOf: (part) => lookup[(part as Schema).__absolute_ref__ ?? ''] as Part | undefined };
}

/**
 * Collects the `$defs` for a schema that is assembled from parts of other schemas. A `$ref` is relative to the root of
 * its own schema, so a moved part would otherwise point at nothing, or at the wrong thing.
 */
export class Definitions {
  readonly #names = new Map<Part, string>();
  readonly #taken = new Set<string>();
  readonly #definitions: [string, Part][] = [];

  /** Copies `part` out of `source`, rewriting each `$ref` to point into these definitions. */
  adopt(part: ValueSchema, source: ResolvedSchema): ValueSchema {
    const due: [string, Part][] = [];
    const copy = (given: unknown): unknown => {
      if (Array.isArray(given)) return given.map(copy);
      if (!isJsonObject(given)) return given;
      // `dereference` marks each schema, which tells it apart from a map of properties or a default value.
      const isSchema = '__absolute_uri__' in given;
      const kept = Object.entries(given).filter(([key]) => !(isSchema && REFERENCE_TARGETS.includes(key)));
      const copied = Object.fromEntries(kept.map(([key, member]) => [key, copy(member)]));
      const target = source.targetOf(given);
      if (target !== undefined) copied.$ref = `#/$defs/${this.#nameOf(target, String(given.$ref), due)}`;
      return copied;
    };
    const adopted = copy(part) as ValueSchema;
    // Copying a definition adds those that it points at, which this loop then reaches too.
    for (const [name, target] of due) this.#definitions.push([name, copy(target) as Part]);
    return adopted;
  }

  /** Returns `schema` with the definitions that its adopted parts need. */
  addTo(schema: ValueSchema): ValueSchema {
    return this.#definitions.length === 0 ? schema : { ...schema, $defs: Object.fromEntries(this.#definitions) };
  }

  #nameOf(target: Part, reference: string, due: [string, Part][]): string {
    const known = this.#names.get(target);
    if (known !== undefined) return known;
    const stem = reference.split('/').at(-1)?.replace(/\W/g, '') || 'Self';
    let name = stem;
    for (let count = this.#taken.size + 1; this.#taken.has(name); count++) name = `${stem}_${count}`;
    this.#taken.add(name);
    this.#names.set(target, name);
    due.push([name, target]);
    return name;
  }
}

/** Copies `part` out of `source` as a schema of its own, with the definitions that it needs. */
export function standalonePart(part: ValueSchema, source: ResolvedSchema): ValueSchema {
  const definitions = new Definitions();
  return definitions.addTo(definitions.adopt(part, source));
}
