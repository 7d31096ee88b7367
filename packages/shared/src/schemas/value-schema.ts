import { z } from 'zod';
import { type Json, jsonSchema } from './json.ts';

export const VALUE_TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** A JSON Schema. The keywords listed are those that Interlock reads itself; the others only validate. */
export interface ValueSchema {
  type?: ValueType | ValueType[];
  title?: string;
  description?: string;
  enum?: Json[];
  const?: Json;
  default?: Json;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  items?: ValueSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, ValueSchema>;
  required?: string[];
  additionalProperties?: boolean | ValueSchema;
  writeOnly?: boolean;
  [keyword: string]: unknown;
}

export interface Field extends ValueSchema {
  merge?: 'append' | 'sum';
  fromUser?: boolean;
}

const count = z.int().min(0);
const typeName = z.enum(VALUE_TYPES);
const nested: z.ZodType<ValueSchema, ValueSchema> = z.lazy(() => valueSchemaSchema);

const keywords = z
  .looseObject({
    type: z.union([typeName, z.array(typeName)], { error: `must be one of ${VALUE_TYPES.join(', ')}` }),
    title: z.string(),
    description: z.string(),
    enum: z.array(jsonSchema).min(1),
    const: jsonSchema,
    default: jsonSchema,
    minimum: z.number(),
    maximum: z.number(),
    exclusiveMinimum: z.number(),
    exclusiveMaximum: z.number(),
    multipleOf: z.number().positive(),
    minLength: count,
    maxLength: count,
    pattern: z.string(),
    format: z.string(),
    items: nested,
    minItems: count,
    maxItems: count,
    properties: z.record(z.string(), nested),
    required: z.array(z.string()),
    additionalProperties: z.union([z.boolean(), nested]),
    writeOnly: z.boolean(),
  })
  .partial();

export const valueSchemaSchema: z.ZodType<ValueSchema, ValueSchema> = keywords;

export const fieldSchema: z.ZodType<Field, Field> = keywords.extend({
  merge: z.enum(['append', 'sum']).optional(),
  fromUser: z.boolean().optional(),
});
