import type { LanguageModelV3StreamPart } from '@ai-sdk/provider';
import type { ModelSettings } from '../config/models.ts';
import { failureOf } from './failure.ts';
import { languageModel, promptOf } from './providers.ts';
import { estimateTokens, promptTokens } from './tokens.ts';
import type { Chat, ChatOptions, Completion } from './types.ts';

/**
 * The most output that is requested under a token budget, because servers refuse a `max_tokens` above their own limit.
 */
const USUAL_OUTPUT_TOKENS = 4096;
const LONGEST_REPLY = 1_000_000;
const ENDINGS: Record<string, Completion['ended']> = { length: 'limit', 'content-filter': 'refusal' };

/** Gathers the parts of one streamed reply. */
class Reply {
  text = '';
  /** Everything that the model wrote, reasoning and arguments included. */
  written = '';
  ended?: Completion['ended'];
  tokens?: number;
  readonly calls: Completion['calls'] = [];
  readonly #tools = new Map<string, string>();
  readonly #onText: ChatOptions['onText'];

  constructor(onText: ChatOptions['onText']) {
    this.#onText = onText;
  }

  take(part: LanguageModelV3StreamPart): void {
    if (part.type === 'error') throw part.error;
    if ('delta' in part) {
      this.written += part.delta;
      if (part.type === 'text-delta') this.text += part.delta;
      if (this.written.length > LONGEST_REPLY) this.ended = 'limit';
      this.#onText?.(part.delta, part.type === 'tool-input-delta' ? (this.#tools.get(part.id) ?? '') : undefined);
    } else if (part.type === 'tool-input-start') this.#tools.set(part.id, part.toolName);
    else if (part.type === 'tool-call') this.calls.push({ tool: part.toolName, input: part.input });
    else if (part.type === 'finish') {
      const { inputTokens, outputTokens } = part.usage;
      this.ended = ENDINGS[part.finishReason.unified] ?? 'done';
      this.tokens = Math.max(0, Math.ceil((inputTokens.total ?? 0) + (outputTokens.total ?? 0))) || undefined;
    }
  }
}

/** Makes one streamed request through an AI SDK provider. At this level the SDK neither retries nor runs tools. */
export async function request(
  name: string,
  settings: ModelSettings,
  chat: Chat,
  { signal, onText }: ChatOptions,
): Promise<Completion> {
  const room = chat.maxTokens === undefined ? undefined : chat.maxTokens - promptTokens(chat);
  if (room !== undefined && room < 1) return { ended: 'limit', text: '', calls: [], requests: 0, tokens: 0 };
  const { maxOutputTokens, temperature, timeoutMs } = settings;

  const reply = new Reply(onText);
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), timeoutMs);
  let began = false;
  let failure: Completion['failure'];
  try {
    const { stream } = await (await languageModel(settings)).doStream({
      ...promptOf(chat),
      temperature,
      maxOutputTokens: room ? Math.min(room, maxOutputTokens ?? USUAL_OUTPUT_TOKENS) : maxOutputTokens,
      abortSignal: signal ? AbortSignal.any([signal, overdue.signal]) : overdue.signal,
    });
    began = true;
    for await (const part of stream) {
      reply.take(part);
      if (reply.ended) break;
    }
    if (!reply.ended) throw new Error('The stream ended before the reply did.');
  } catch (thrown) {
    began ||= overdue.signal.aborted || signal?.aborted === true;
    failure = overdue.signal.aborted
      ? { message: `The model "${name}" did not finish within ${timeoutMs} ms.`, transient: true }
      : failureOf(name, settings, thrown, began);
  } finally {
    clearTimeout(timer);
  }
  const { text, calls, written, ended = 'failure' } = reply;
  const tokens = reply.tokens ?? (began ? promptTokens(chat) + estimateTokens(written) : 0);
  return { ended, text, calls, requests: began ? 1 : 0, tokens, ...(failure && { failure }) };
}
