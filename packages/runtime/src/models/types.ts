import type { JsonObject, ValueSchema } from '@interlock/shared';

export type ChatMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text?: string; calls: { id: string; tool: string; args: JsonObject }[] }
  | { role: 'tool'; id: string; tool: string; text: string; failed: boolean };

export interface Chat {
  system: string;
  messages: ChatMessage[];
  /** The tools that the model may ask for. `Models` never runs one itself. */
  tools: { name: string; description: string; input: ValueSchema }[];
  /** The most tokens that the prompt and the reply may use together. */
  maxTokens?: number;
  /** The tokens used by the request that produced the last `assistant` message. */
  earlierTokens?: number;
}

export interface ChatOptions {
  signal?: AbortSignal;
  /** Called with each piece of text as it arrives. `tool` is set if the piece belongs to a call's arguments. */
  onText?: (text: string, tool?: string) => void;
}

/** The result of one request. After a failure it holds whatever had arrived by then. */
export interface Completion {
  /** `limit` means that the reply hit a limit on tokens. */
  ended: 'done' | 'refusal' | 'limit' | 'failure';
  text: string;
  /** `input` is the text that the model wrote, which may not be valid JSON. */
  calls: { tool: string; input: string }[];
  /** This is 0 if the request was not sent, or the server did not accept it. */
  requests: 0 | 1;
  /** The server's count of tokens, or an estimate if the server gives none. */
  tokens: number;
  /** The failure's message never contains an API key. */
  failure?: { message: string; transient: boolean; retryAfterMs?: number };
}

/** Whether a model answers. */
export interface ModelProbe {
  ok: boolean;
  ms: number;
  /** Why the model did not answer. It never contains an API key. */
  message?: string;
}

export interface Models {
  names: string[];
  /** Sends one request. Never rejects. */
  complete(name: string, chat: Chat, options?: ChatOptions): Promise<Completion>;
  /** Asks the model for a few tokens. Never rejects. */
  probe(name: string, options?: { signal?: AbortSignal }): Promise<ModelProbe>;
}
