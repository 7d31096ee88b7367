import { NO_MODEL } from '@interlock/shared';
import { type ModelsConfig, modelsConfigSchema } from '../config/models.ts';
import type { Chat, Completion, Models } from './types.ts';

const PROBE: Chat = { system: 'Reply with one word.', messages: [{ role: 'user', text: 'Ready?' }], tools: [] };
const PROBE_LIMITS = { maxOutputTokens: 16, timeoutMs: 30_000 };

function notConfigured(name: string): Completion {
  const message = `${NO_MODEL} under the name "${name}". Add it to "models" in the configuration.`;
  return { ended: 'failure', text: '', calls: [], requests: 0, tokens: 0, failure: { message, transient: false } };
}

/**
 * Creates the models that specialists and classifiers use. Throws if the configuration is not valid. No SDK is loaded,
 * and nothing is sent, before the first request.
 *
 * @example
 * const models = createModels({
 *   default: { provider: 'openai-compatible', baseUrl: 'http://localhost:11434/v1', model: 'llama3.1' },
 * });
 * const runtime = createRuntime({ models });
 */
export function createModels(config: ModelsConfig = {}): Models {
  const models = new Map(Object.entries(modelsConfigSchema.parse(config)));
  const complete = async (name: string, chat: Chat, options = {}, limits = {}): Promise<Completion> => {
    const settings = models.get(name);
    if (!settings) return notConfigured(name);
    const { request } = await import('./request.ts');
    return request(name, { ...settings, ...limits }, chat, options);
  };
  return {
    names: [...models.keys()],
    complete,
    async probe(name, options) {
      const began = Date.now();
      const timeoutMs = Math.min(PROBE_LIMITS.timeoutMs, models.get(name)?.timeoutMs ?? Infinity);
      const { failure } = await complete(name, PROBE, options, { ...PROBE_LIMITS, timeoutMs });
      return { ok: !failure, ms: Date.now() - began, ...(failure && { message: failure.message }) };
    },
  };
}
