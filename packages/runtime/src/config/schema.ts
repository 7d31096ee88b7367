import { closed, foreignNameSchema, nameSchema } from '@interlock/shared';
import { z } from 'zod';
import { eventSourceSchema } from './event-sources.ts';
import { modelsConfigSchema } from './models.ts';

const DEFAULT_MAX_CONCURRENT = 16;
const DEFAULT_MAX_RESPONSE_BYTES = 1024 * 1024;

const text = z.string().min(1, 'is empty; fill it in');
const texts = z.record(z.string(), z.string()).default({});

const urlSchema = z
  .url({ protocol: /^https?$/, error: 'must be a URL that starts with http:// or https://', abort: true })
  .refine((url) => !new URL(url).username && !new URL(url).password, 'may not hold a password; use "headers"');

const headersSchema = z
  .record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not the name of a header'),
    z
      .string()
      .trim()
      .regex(/^[\t\x20-\x7e\xa0-\xff]*$/, 'holds a line break or another character that no header can'),
  )
  .default({});

const pathSchema = z
  .string()
  .regex(/^\//, 'must start with /')
  .regex(/^(?:[^{}#]|\{[^{}]+\})*$/, 'may hold no #, and braces only around the name of an argument');

const operationSchema = closed({
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD']).default('POST'),
  path: pathSchema.optional(),
  /** Arguments that go in the query although the method has a body. */
  query: z.array(text).default([]),
  /** The one argument that is the whole body. */
  body: text.optional(),
  /** Statuses that mean that a read found nothing. */
  empty: z.array(z.int().min(200).max(599)).default([]),
}).refine(({ method, body }) => !body || (method !== 'GET' && method !== 'HEAD'), {
  path: ['body'],
  error: 'cannot be sent with this method',
});

const maxConcurrent = z.int().min(1).default(DEFAULT_MAX_CONCURRENT);
const limits = {
  allow: z.array(text).default([]),
  maxConcurrent,
  maxResponseBytes: z.int().min(1).default(DEFAULT_MAX_RESPONSE_BYTES),
};

const httpSchema = closed({
  type: z.literal('http'),
  baseUrl: urlSchema.refine((url) => !/[?#]/.test(url), 'may hold no ? or #; use "query"'),
  headers: headersSchema,
  query: texts,
  health: pathSchema.optional(),
  operations: z.record(foreignNameSchema, operationSchema).default({}),
  ...limits,
});

const mcpSchema = closed({
  type: z.literal('mcp'),
  command: text.optional(),
  args: z.array(z.string()).default([]),
  env: texts,
  url: urlSchema.optional(),
  headers: headersSchema,
  ...limits,
}).superRefine(({ command, url, ...rest }, context) => {
  const fault = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
  if (!command === !url) return fault('needs either "command" or "url"');
  for (const key of url ? (['args', 'env'] as const) : (['headers'] as const)) {
    if (Object.keys(rest[key]).length > 0) fault(`goes only with "${url ? 'command' : 'url'}"`, key);
  }
});

const searchSchema = closed({
  type: z.literal('search'),
  folder: text,
  extensions: z.array(text).default(['md', 'mdx', 'markdown', 'txt', 'rst']),
  maxConcurrent,
});

const connectionSchema = z.discriminatedUnion('type', [httpSchema, mcpSchema, searchSchema]);

const HOUR_MS = 3_600_000;
/** The default waits add up to about three days. */
const WEBHOOK_BACKOFFS_MS = [
  1000,
  5000,
  30_000,
  300_000,
  ...[0.5, 2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

const webhookSchema = closed({
  url: urlSchema,
  secret: z
    .string()
    .trim()
    .regex(/^whsec_[A-Za-z0-9+/]{32,86}={0,2}$/, 'must be whsec_ followed by 24 to 64 random bytes in base64'),
  timeoutMs: z.int().min(1).max(HOUR_MS).default(15_000),
  /** The wait before each further attempt. */
  backoffMs: z.array(z.int().min(0)).default(WEBHOOK_BACKOFFS_MS),
});

const rateLimitSchema = closed({ perMinute: z.int().min(1), burst: z.int().min(1).optional() });

export const configSchema = closed({
  connections: z.record(nameSchema, connectionSchema).default({}),
  models: modelsConfigSchema.default({}),
  webhook: webhookSchema.optional(),
  eventSources: z.record(nameSchema, eventSourceSchema).default({}),
  rateLimit: rateLimitSchema.optional(),
});

export type HttpOperation = z.output<typeof operationSchema>;
export type HttpConfig = z.output<typeof httpSchema>;
export type McpConfig = z.output<typeof mcpSchema>;
export type SearchConfig = z.output<typeof searchSchema>;
export type ConnectionConfig = z.output<typeof connectionSchema>;
export type Settings = z.output<typeof configSchema>;
