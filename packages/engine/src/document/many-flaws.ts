import { isJsonObject, jsonSchema } from '@interlock/shared';
import { type Flaw, flawsOf, type Issue, MOST_FLAWS, type Path } from './issues.ts';

/** What this file uses of a zod schema. */
interface Schema {
  safeParse(value: unknown, options: { jitless: true }): { error?: { issues: Issue[] } };
  unwrap?(): Schema;
  def: {
    type: string;
    shape?: Record<string, Schema>;
    element?: Schema;
    keyType?: Schema;
    valueType?: Schema;
    options?: Schema[];
    discriminator?: string;
  };
}

/** A part with up to this many values is read whole. */
const PIECE = 10_000;

/** Subtracts the number of values in `value` from `room`. It stops counting once the result is negative. */
function roomAfter(value: unknown, room: number): number {
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = roomAfter(child, left);
  }
  return left;
}

function* issuesIn(schema: Schema, value: unknown, path: Path): Generator<[Issue, Path]> {
  const { shape, element, keyType, valueType, options, discriminator } = schema.def;
  if (schema === (jsonSchema as unknown)) return;
  if (roomAfter(value, PIECE) >= 0) {
    for (const issue of schema.safeParse(value, { jitless: true }).error?.issues ?? []) yield [issue, path];
  } else if (element) {
    if (Array.isArray(value))
      for (const [index, item] of value.entries()) yield* issuesIn(element, item, [...path, index]);
  } else if (options) {
    const isChosen = ({ def }: Schema): boolean =>
      !discriminator || !def.shape?.[discriminator]?.safeParse(Object(value)[discriminator], { jitless: true }).error;
    for (const option of options.filter(isChosen)) yield* issuesIn(option, value, path);
  } else if (schema.unwrap) {
    yield* issuesIn(schema.unwrap(), value, path);
  } else if (isJsonObject(value)) {
    for (const [key, member] of Object.entries(value)) {
      if (keyType) yield* issuesIn(keyType, key, [...path, key]);
      const inner = shape && Object.hasOwn(shape, key) ? shape[key] : valueType;
      if (inner) yield* issuesIn(inner, member, [...path, key]);
    }
  }
}

/**
 * Returns the first flaws of a large document that has more than `MOST_FLAWS`. zod collects every issue before it
 * returns, which takes seconds for a hundred thousand empty edges, so it is given one piece at a time.
 */
export function tooManyFlaws(schema: unknown, document: unknown): Flaw[] | undefined {
  if (roomAfter(document, PIECE) >= 0) return undefined;
  const flaws: Flaw[] = [];
  for (const [issue, path] of issuesIn(schema as Schema, document, [])) {
    for (const flaw of flawsOf(document, issue, path)) if (flaw.kind !== 'extension') flaws.push(flaw);
    if (flaws.length > MOST_FLAWS) return flaws;
  }
  return undefined;
}
