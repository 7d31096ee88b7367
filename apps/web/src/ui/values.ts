import { isJsonObject, type Json, type ValueSchema, type ValueType } from '@interlock/shared';

export function typeOfValue(value: Json): ValueType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (isJsonObject(value)) return 'object';
  return typeof value as 'string' | 'number' | 'boolean';
}

export const TYPE_NAMES: Record<ValueType, string> = {
  string: 'Text',
  integer: 'Whole number',
  number: 'Decimal number',
  boolean: 'Yes or no',
  array: 'List',
  object: 'Record',
  null: 'Nothing',
};

/** Lists the types that a schema allows. The list is empty if it allows any. */
export function typesOf(schema: ValueSchema): ValueType[] {
  if (schema.type !== undefined) return [schema.type].flat();
  if (schema.properties) return ['object'];
  return schema.items ? ['array'] : [];
}

/** Makes an initial value for the user to edit. */
export function blankValue(schema: ValueSchema): Json {
  const given = schema.default ?? schema.const ?? schema.enum?.[0];
  if (given !== undefined) return given;
  const [type = 'string'] = typesOf(schema);
  if (type === 'object') {
    return Object.fromEntries(
      (schema.required ?? []).map((name) => [name, blankValue(schema.properties?.[name] ?? {})]),
    );
  }
  const least = schema.minimum ?? 0;
  return { string: '', integer: Math.ceil(least), number: least, boolean: false, array: [], null: null }[type];
}

/** Formats a value as one line of text. */
export function showValue(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
