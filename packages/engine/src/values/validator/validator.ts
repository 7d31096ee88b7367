import { isJsonObject, type ValueSchema } from '@interlock/shared';
import { hasReferences, type ResolvedSchema, resolveReferences } from '../references.ts';
import { spend } from '../work.ts';
import { type Check, fault, inSequence } from './check.ts';
import { listChecks, objectChecks } from './collections.ts';
import { combinationChecks } from './combinations.ts';
import { checkExpansion } from './expansion.ts';
import { numberChecks, textChecks, valueChecks } from './scalars.ts';

export interface Validator {
  check: Check;
  patterns: string[];
}

const UNSUPPORTED = ['patternProperties', '$dynamicRef', '$recursiveRef', 'dependencies'];
const LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems', 'enum', 'required'];
const COST_OF_PART = 4;

function checkKeywords(schema: ValueSchema): void {
  const unsupported = UNSUPPORTED.find((keyword) => keyword in schema);
  if (unsupported) throw new Error(`"${unsupported}" is not supported; remove it`);
  const notAList = LISTS.find((keyword) => schema[keyword] !== undefined && !Array.isArray(schema[keyword]));
  if (notAList) throw new Error(`"${notAList}" must be a list`);
  // Names such as `constructor` are refused, because every plain object inherits them.
  const reserved = [...Object.keys(schema.properties ?? {}), ...(schema.required ?? [])].find(
    (name) => String(name) in Object.prototype,
  );
  if (reserved) throw new Error(`"${reserved}" is a reserved word; choose another name for that property`);
}

function referenceCheck(schema: ValueSchema, source: ResolvedSchema, checkOf: (part: unknown) => Check): Check {
  const target = String(schema.$ref).startsWith('#') ? source.targetOf(schema) : undefined;
  if (target === undefined) throw new Error(`"$ref": "${schema.$ref}" must point at a part of this same schema`);
  return checkOf(target);
}

function checkOfKeywords(schema: ValueSchema, source: ResolvedSchema, checkOf: (part: unknown) => Check): Check {
  checkKeywords(schema);
  // A definition that nothing uses is held to the same rules.
  for (const definitions of [schema.$defs, schema.definitions]) Object.values(definitions ?? {}).forEach(checkOf);
  const ofAnyType = inSequence([
    schema.$ref !== undefined && referenceCheck(schema, source, checkOf),
    ...valueChecks(schema, checkOf),
    ...combinationChecks(schema, checkOf),
  ]);
  const ofNumber = inSequence(numberChecks(schema, checkOf));
  const ofText = inSequence(textChecks(schema, checkOf));
  const ofList = inSequence(listChecks(schema, checkOf));
  const ofObject = inSequence(objectChecks(schema, checkOf));
  const check: Check = (value, covered) => {
    const found = ofAnyType?.(value, covered);
    if (found) return found;
    if (typeof value === 'number') return ofNumber?.(value);
    if (typeof value === 'string') return ofText?.(value);
    if (Array.isArray(value)) return ofList?.(value, covered);
    return isJsonObject(value) ? ofObject?.(value, covered) : undefined;
  };
  if (schema.unevaluatedProperties === undefined && schema.unevaluatedItems === undefined) return check;
  return (value, covered) => {
    const own = new Set<string | number>();
    const found = check(value, own);
    for (const key of own) covered?.add(key);
    return found;
  };
}

/**
 * Makes the check of a JSON Schema (2020-12), which counts its work and stops at the first fault. Throws, with the
 * reason, for a schema that cannot be used.
 */
export function validatorOf(schema: ValueSchema): Validator {
  const source = hasReferences(schema) ? resolveReferences(schema) : { root: schema, targetOf: () => undefined };
  // Subschemas are queued here and compiled afterwards, since a `$ref` may lead back to an enclosing schema.
  const parts = new Map<ValueSchema, { check?: Check }>();
  const checkOf = (given: unknown): Check => {
    const part = isJsonObject(given) ? (parts.get(given) ?? {}) : undefined;
    if (part) parts.set(given as ValueSchema, part);
    return (value, covered) => {
      spend(COST_OF_PART);
      return given === false ? fault('false', 'is not expected') : part?.check?.(value, covered);
    };
  };
  const check = checkOf(source.root);
  for (const [part, made] of parts) made.check = checkOfKeywords(part, source, checkOf);
  checkExpansion(parts.keys(), source);
  return {
    check,
    patterns: [...parts.keys()].flatMap(({ pattern }) => (pattern === undefined ? [] : String(pattern))),
  };
}
