import type { LanguageModelV3, LanguageModelV3CallOptions, LanguageModelV3Message } from '@ai-sdk/provider';
import { quoteLargeNumbers } from '@interlock/engine';
import type { ModelSettings } from '../config/models.ts';
import { mediaTypeOf } from '../connections/http/decode.ts';
import { rewriteEvents } from '../connections/http/event-stream.ts';
import type { Chat, ChatMessage } from './types.ts';

function fetchFor(provider: ModelSettings['provider']): typeof fetch {
  // Anthropic may send a tool's arguments as an object, whose numbers the SDK would round. OpenAI sends them as text.
  const rewrite = provider === 'anthropic' ? quoteLargeNumbers : (data: string): string => data;
  return async (url, init) => {
    // A redirect would take the key and the prompt to a host that the operator did not name.
    const response = await fetch(url, { ...init, redirect: 'error' });
    const isStream = mediaTypeOf(response.headers.get('Content-Type')) === 'text/event-stream';
    return isStream && response.body ? new Response(rewriteEvents(response.body, rewrite), response) : response;
  };
}

export async function languageModel(settings: ModelSettings): Promise<LanguageModelV3> {
  // An empty key keeps the SDK from looking for one in the environment.
  const { provider, model, baseUrl: baseURL, apiKey = '', headers } = settings;
  const common = { baseURL, apiKey, headers, fetch: fetchFor(provider) };
  if (provider === 'anthropic') return (await import('@ai-sdk/anthropic')).createAnthropic(common)(model);
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ ...common, name: provider, includeUsage: true })(model);
}

function promptMessage(message: ChatMessage): LanguageModelV3Message {
  const text = message.text ? [{ type: 'text' as const, text: message.text }] : [];
  if (message.role === 'user') return { role: 'user', content: text };
  if (message.role === 'assistant') {
    const calls = message.calls.map(({ id, tool, args }) => ({
      type: 'tool-call' as const,
      toolCallId: id,
      toolName: tool,
      input: args,
    }));
    return { role: 'assistant', content: [...text, ...calls] };
  }
  const output = { type: message.failed ? ('error-text' as const) : ('text' as const), value: message.text };
  return { role: 'tool', content: [{ type: 'tool-result', toolCallId: message.id, toolName: message.tool, output }] };
}

export function promptOf({ system, messages, tools }: Chat): Pick<LanguageModelV3CallOptions, 'prompt' | 'tools'> {
  return {
    prompt: [{ role: 'system', content: system }, ...messages.map(promptMessage)],
    tools: tools.map(({ name, description, input }) => ({
      type: 'function',
      name,
      description,
      inputSchema: { ...(input as object), type: 'object' },
    })),
  };
}
