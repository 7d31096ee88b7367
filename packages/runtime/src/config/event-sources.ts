import { closed, jsonSchema, nameSchema, runModeSchema } from '@interlock/shared';
import { z } from 'zod';

const MINUTE_MS = 60_000;

const pointer = z.string().regex(/^(?:\/(?:[^~/]|~[01])*)*$/, 'must be a JSON Pointer, such as "/data/reference"');

/** Several secrets are accepted while one replaces another. */
const secretsOf = (secret: z.ZodString): z.ZodType<string[]> =>
  z.preprocess(
    (given) => (typeof given === 'string' ? [given] : given),
    z.array(secret).min(1, 'is empty; fill it in'),
  );

const mappingSchema = closed({
  /** The values that the body must have at these pointers. */
  when: z.record(pointer, z.union([z.string(), z.number(), z.boolean(), z.null()])).default({}),
  name: nameSchema,
  key: pointer,
  id: pointer.optional(),
  /** A part of the body, or an object that is put together from its parts and from constants. */
  value: z.union([pointer, z.record(z.string(), z.union([pointer, closed({ const: jsonSchema })]))]).default(''),
});

const common = {
  mode: runModeSchema.default('live'),
  events: z.array(mappingSchema).min(1, 'is empty; map the webhook to an event'),
};

const standardSchema = closed({
  type: z.literal('standard'),
  secret: secretsOf(
    z
      .string()
      .trim()
      .regex(/^(?:whsec_)?[A-Za-z0-9+/]{22,}={0,2}$/, 'must be whsec_ followed by at least 16 bytes in base64'),
  ),
  toleranceMs: z
    .int()
    .min(1000)
    .max(60 * MINUTE_MS)
    .default(5 * MINUTE_MS),
  ...common,
});

const hmacSchema = closed({
  type: z.literal('hmac'),
  secret: secretsOf(z.string().trim().min(16, 'must have at least 16 characters')),
  header: z.string().regex(/^[\w-]+$/, 'is not the name of a header'),
  /** What stands before the signature in the header, such as `sha256=`. */
  prefix: z.string().default(''),
  algorithm: z.enum(['sha256', 'sha512']).default('sha256'),
  encoding: z.enum(['hex', 'base64']).default('hex'),
  /** Where the body says when it was made. Without it, a copy of a very old request would count again. */
  timestamp: pointer.optional(),
  ...common,
});

/** A provider whose signed webhooks become events. */
export const eventSourceSchema = z.discriminatedUnion('type', [standardSchema, hmacSchema]);
