import { isJsonObject, type Json, type ValueSchema } from '@interlock/shared';

export type Fits = (value: Json) => boolean;

/** The keywords that are tested here, and those that test nothing. */
const KNOWN = new Set(
  `type enum minimum maximum minLength maxLength items minItems maxItems properties required additionalProperties
   title description default examples writeOnly merge fromUser`.split(/\s+/),
);

const always: Fits = () => true;
const never: Fits = () => false;

function objectFits({ properties = {}, required = [], additionalProperties = true }: ValueSchema): Fits {
  const members = new Map(Object.entries(properties).map(([name, schema]) => [name, surelyFits(schema)]));
  const others = surelyFits(additionalProperties);
  return (value) => {
    if (!isJsonObject(value)) return false;
    for (const name of required) if (!Object.hasOwn(value, name)) return false;
    for (const name of Object.keys(value)) if (!(members.get(name) ?? others)(value[name] as Json)) return false;
    return true;
  };
}

function typeFits(schema: ValueSchema): Fits {
  const { minimum = -Infinity, maximum = Infinity, minLength = 0, maxLength = Infinity } = schema;
  const { minItems = 0, maxItems = Infinity } = schema;
  switch (schema.type) {
    case 'boolean':
      return (value) => typeof value === 'boolean';
    case 'integer':
      return (value) => Number.isSafeInteger(value) && Number(value) >= minimum && Number(value) <= maximum;
    case 'number':
      return (value) => typeof value === 'number' && value >= minimum && value <= maximum;
    case 'string':
      // The limits count characters, and a character is one or two of the units that `length` counts.
      return (value) => typeof value === 'string' && value.length >= 2 * minLength - 1 && value.length <= maxLength;
    case 'array': {
      const item = surelyFits(schema.items ?? true);
      return (value) =>
        Array.isArray(value) && value.length >= minItems && value.length <= maxItems && value.every(item);
    }
    case 'object':
      return objectFits(schema);
    default:
      return Object.keys(schema).length === 0 ? always : never;
  }
}

/**
 * A quick test for the common keywords, since nearly every value is valid. True means valid. False means only that the
 * validator has to look.
 */
export function surelyFits(schema: ValueSchema | boolean): Fits {
  if (typeof schema === 'boolean') return schema ? always : never;
  if (!Object.keys(schema).every((keyword) => KNOWN.has(keyword))) return never;
  const fitsType = typeFits(schema);
  const choices = schema.enum;
  return choices ? (value) => fitsType(value) && choices.includes(value) : fitsType;
}
