import type { JsonObject, ValueSchema } from '@interlock/shared';

export type ChatMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text?: string; calls: { id: string; tool: string; args: JsonObject }[] }
  | { role: 'tool'; id: string; tool: string; text: string; failed: boolean };

export interface Chat {
  system: string;
  messages: ChatMessage[];
  /** The model may ask for these. Nothing here ever runs one. */
  tools: { name: string; description: string; input: ValueSchema }[];
  /** What the prompt and the reply may cost together. */
  maxTokens?: number;
  /** What the request that gave the last `assistant` message cost. */
  earlierTokens?: number;
}

export interface ChatOptions {
  signal?: AbortSignal;
  /** Told of each piece as it comes. `tool` is set where it belongs to the arguments of a call. */
  onText?: (text: string, tool?: string) => void;
}

/** What came of one request. After a failure it holds what had arrived by then. */
export interface Completion {
  /** `limit` is a limit on tokens. */
  ended: 'done' | 'refusal' | 'limit' | 'failure';
  text: string;
  /** `input` is as the model wrote it, which need not be JSON. */
  calls: { tool: string; input: string }[];
  /** 0 where the request was not sent, or the server did not take it up. */
  requests: 0 | 1;
  /** As the server counts them, or an estimate where it does not say. */
  tokens: number;
  /** It holds no API key. */
  failure?: { message: string; transient: boolean; retryAfterMs?: number };
}

/** Whether a model answers. */
export interface ModelProbe {
  ok: boolean;
  ms: number;
  /** Why not. It holds no API key. */
  message?: string;
}

export interface Models {
  names: string[];
  /** Sends one request. Never rejects. */
  complete(name: string, chat: Chat, options?: ChatOptions): Promise<Completion>;
  /** Asks the model for a few tokens. Never rejects. */
  probe(name: string, options?: { signal?: AbortSignal }): Promise<ModelProbe>;
}
