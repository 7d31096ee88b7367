import { z } from 'zod';

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'Give an http or https address, such as http://localhost:11434/v1' })
  .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), 'Leave credentials and queries out: use apiKey or headers');

const settings = {
  /** The provider's name for the model. */
  model: z.string().min(1),
  apiKey: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  /** The time allowed for one request, from sending it to its last token. */
  timeoutMs: z
    .int()
    .positive()
    .max(2 ** 31 - 1)
    .default(120_000),
  maxOutputTokens: z.int().positive().optional(),
  temperature: z.number().min(0).optional(),
};

const modelSchema = z.discriminatedUnion('provider', [
  z.strictObject({ provider: z.literal('openai-compatible'), baseUrl, ...settings }),
  z.strictObject({
    provider: z.literal('anthropic'),
    baseUrl: baseUrl.default('https://api.anthropic.com/v1'),
    ...settings,
  }),
]);

/** The `models` section of the operator's configuration. A specialist that names no model uses `default`. */
export const modelsConfigSchema = z.record(z.string(), modelSchema);

export type ModelsConfig = z.input<typeof modelsConfigSchema>;
export type ModelSettings = z.output<typeof modelSchema>;
