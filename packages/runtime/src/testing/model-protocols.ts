/** One reply of a scripted model. */
export interface ScriptedTurn {
  text?: string;
  /** Several are parallel calls. `args` given as text goes out as it is, so it can be malformed. */
  calls?: { tool: string; args?: object | string }[];
  /** A specialist's final answer: the fields that it writes. */
  answer?: object;
  refusal?: string;
  /** The reply stops at the limit on tokens. */
  truncated?: boolean;
  /** `[prompt, reply]`, by default `[10, 5]`. With `null` an OpenAI-compatible server does not say. */
  usage?: [number, number] | null;
  /** An HTTP error instead of a reply. */
  error?: { status: number; message?: string; headers?: Record<string, string> };
  /** Before the reply's end the connection is dropped, is closed in good order, or stays open in silence. */
  cut?: 'drop' | 'close' | 'hang';
  /** The end of the reply is held back until this resolves. */
  until?: Promise<unknown>;
}

/** A reply on the wire: `content` and then `ending`, each a list of server-sent events. */
interface Wire {
  content: string[];
  ending: string[];
}

export interface Protocol {
  path: string;
  stream(turn: ScriptedTurn): Wire;
  error(status: number, message: string): object;
}

const pieces = (text = ''): string[] => text.match(/.{1,8}/gsu) ?? [];

function callsOf({ calls = [], answer }: ScriptedTurn): { name: string; input: string }[] {
  return [...calls, ...(answer ? [{ tool: 'final-answer', args: answer }] : [])].map(({ tool, args = {} }) => ({
    name: tool,
    input: typeof args === 'string' ? args : JSON.stringify(args),
  }));
}

/** OpenAI's Chat Completions, streamed. */
const openAiCompatible: Protocol = {
  path: '/v1/chat/completions',
  error: (status, message) => ({
    error: { message, type: status === 429 ? 'rate_limit_error' : 'invalid_request_error', param: null, code: null },
  }),
  stream(turn) {
    const data = (rest: object): string =>
      `data: ${JSON.stringify({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'scripted', ...rest })}\n\n`;
    const chunk = (delta: object, reason: string | null = null): string =>
      data({ choices: [{ index: 0, delta, finish_reason: reason }] });
    const calls = callsOf(turn);
    const [prompt, reply] = turn.usage ?? [10, 5];
    const usage = { prompt_tokens: prompt, completion_tokens: reply, total_tokens: prompt + reply };
    return {
      content: [
        chunk({ role: 'assistant', content: '' }),
        ...pieces(turn.text).map((content) => chunk({ content })),
        ...pieces(turn.refusal).map((refusal) => chunk({ refusal })),
        ...calls.flatMap(({ name, input }, index) => [
          chunk({ tool_calls: [{ index, id: `call_${index}`, type: 'function', function: { name, arguments: '' } }] }),
          ...pieces(input).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
        ]),
      ],
      ending: [
        chunk({}, turn.truncated ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'),
        ...(turn.usage === null ? [] : [data({ choices: [], usage })]),
        'data: [DONE]\n\n',
      ],
    };
  },
};

/** Anthropic's Messages, streamed. */
const anthropic: Protocol = {
  path: '/v1/messages',
  error: (status, message) => ({
    type: 'error',
    error: { type: status === 429 ? 'rate_limit_error' : 'invalid_request_error', message },
  }),
  stream(turn) {
    const event = (type: string, rest: object = {}): string =>
      `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;
    const calls = callsOf(turn);
    const text = turn.refusal ?? turn.text;
    const [prompt, reply] = turn.usage ?? [10, 5];
    const blocks = [
      ...(text ? [{ start: { type: 'text', text: '' }, deltas: pieces(text).map(textDelta) }] : []),
      ...calls.map(({ name, input }, index) => ({
        start: { type: 'tool_use', id: `toolu_${index}`, name, input: {} },
        deltas: pieces(input).map((part) => ({ type: 'input_json_delta', partial_json: part })),
      })),
    ];
    const usual = calls.length > 0 ? 'tool_use' : 'end_turn';
    const reason = turn.refusal ? 'refusal' : turn.truncated ? 'max_tokens' : usual;
    const message = { id: 'msg_1', type: 'message', role: 'assistant', model: 'scripted', content: [] };
    return {
      content: [
        event('message_start', {
          message: { ...message, stop_reason: null, usage: { input_tokens: prompt, output_tokens: 1 } },
        }),
        event('ping'),
        ...blocks.flatMap(({ start, deltas }, index) => [
          event('content_block_start', { index, content_block: start }),
          ...deltas.map((delta) => event('content_block_delta', { index, delta })),
          event('content_block_stop', { index }),
        ]),
      ],
      ending: [
        event('message_delta', {
          delta: { stop_reason: reason, stop_sequence: null },
          usage: { output_tokens: reply },
        }),
        event('message_stop'),
      ],
    };
  },
};

const textDelta = (text: string): object => ({ type: 'text_delta', text });

export const PROTOCOLS = { 'openai-compatible': openAiCompatible, anthropic };
