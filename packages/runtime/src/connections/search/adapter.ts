import { resolve } from 'node:path';
import type { CallOutcome } from '@interlock/engine';
import type { JsonObject, OfferedTool } from '@interlock/shared';
import { z } from 'zod';
import type { SearchConfig } from '../../config/schema.ts';
import type { Adapter } from '../adapter.ts';
import { FolderIndex } from './folder-index.ts';

const DEFAULT_LIMIT = 5;
const MAX_PASSAGES = 50;

const argumentsSchema = z.object({
  query: z.string().describe('The words to look for.'),
  limit: z
    .int()
    .min(1)
    .max(MAX_PASSAGES)
    .optional()
    .describe(`How many passages at most; ${DEFAULT_LIMIT} by default.`),
});
const resultSchema = z.object({
  passages: z.array(z.object({ source: z.string(), heading: z.string(), text: z.string() })),
});

const SEARCH: OfferedTool = {
  name: 'search',
  description:
    'Finds passages in the documents by their words, best first. Not for anything that the documents do not cover. Empty where no passage has any of the words.',
  effect: 'read',
  input: z.toJSONSchema(argumentsSchema) as JsonObject,
  output: z.toJSONSchema(resultSchema) as JsonObject,
};

function search(index: FolderIndex, args: JsonObject): CallOutcome {
  const { data } = argumentsSchema.safeParse(args);
  if (!data) {
    return {
      port: 'error',
      message: `A search takes "query", a text, and may take "limit", from 1 to ${MAX_PASSAGES}.`,
    };
  }
  const passages = index.search(data.query, data.limit ?? DEFAULT_LIMIT);
  return passages.length > 0 ? { port: 'ok', value: { passages } } : { port: 'empty', message: 'No passage matches.' };
}

/** A search has only one operation, so a tool may give it any name. */
export function searchAdapter({ folder, extensions }: SearchConfig, directory: string): Adapter {
  const index = new FolderIndex(resolve(directory, folder), extensions);
  const refresh = (): Promise<void> =>
    index.refresh().catch((thrown: NodeJS.ErrnoException) => {
      throw thrown.code ? new Error(`The folder ${folder} cannot be read (${thrown.code}).`) : thrown;
    });
  return {
    async open() {
      await refresh();
      return async ({ args }) => search(index, args);
    },
    async probe() {
      await refresh();
      const { documents } = index;
      if (documents === 0)
        return { ok: false, message: `The folder has no file that ends in ${extensions.join(', ')}.` };
      return { ok: true, message: `It holds ${documents} document${documents === 1 ? '' : 's'}.` };
    },
    tools: async () => [SEARCH],
    close: async () => index.close(),
  };
}
