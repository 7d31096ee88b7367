import { z } from 'zod';
import { jsonObjectSchema } from '../schemas/json.ts';

/** What the operator has configured, by name. It holds no host, command or credential. */
export const configViewSchema = z.object({
  connections: z.array(
    z.object({ name: z.string(), type: z.enum(['http', 'mcp', 'search']), allow: z.array(z.string()) }),
  ),
  models: z.array(z.object({ name: z.string(), provider: z.string(), model: z.string() })),
});
export type ConfigView = z.infer<typeof configViewSchema>;

/** Whether a connection or a model answers. */
export const probeSchema = z.object({
  ok: z.boolean(),
  message: z.string(),
  /** The operations that the connection offers, if it can list them. */
  operations: z.array(z.string()).optional(),
});
export type Probe = z.infer<typeof probeSchema>;

/** A tool as its server describes it. */
export const offeredToolSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  /** Set only if the server says that the tool changes nothing, or destroys nothing outside itself. */
  effect: z.enum(['read', 'write']).optional(),
  input: jsonObjectSchema,
  output: jsonObjectSchema.optional(),
});
export type OfferedTool = z.infer<typeof offeredToolSchema>;
