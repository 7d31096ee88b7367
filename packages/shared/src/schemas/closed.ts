import { z } from 'zod';

/** A strict object schema. Its message for an unknown key lists the known keys, for `readDocument` to suggest one. */
export function closed<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(', ') : undefined),
  }) as z.ZodObject<Shape, z.core.$strict>;
}
