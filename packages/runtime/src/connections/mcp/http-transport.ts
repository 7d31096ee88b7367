import { quoteLargeNumbers } from '@interlock/engine';
import {
  type FetchLike,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../errors.ts';
import { toJsonText } from '../arguments.ts';
import { decodeText, mediaTypeOf } from '../http/decode.ts';
import { rewriteEvents } from '../http/event-stream.ts';
import { fetchOnce, readAtMost } from '../http/fetch.ts';
import { explanationIn } from '../http/reply.ts';

const LINGER_MS = 500;

/** A call of a tool was answered with a status other than 2xx. */
export class StatusError extends Error {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;

  constructor({ status, headers }: Response, body: string) {
    super(`The MCP server answered ${status}.`);
    this.status = status;
    this.headers = headers;
    this.body = body;
  }
}

const isEventStream = ({ headers }: Response): boolean =>
  mediaTypeOf(headers.get('Content-Type')) === 'text/event-stream';

function breakOffPast(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > limit) throw new Error(`its answer is larger than ${limit} bytes`);
      controller.enqueue(chunk);
    },
  });
}

/**
 * Rewrites a response so that the MCP client can read it without rounding a number, garbling text or exhausting memory.
 */
async function readable(response: Response, limit: number): Promise<Response> {
  if (!response.body) return response;
  if (isEventStream(response)) {
    return new Response(rewriteEvents(response.body.pipeThrough(breakOffPast(limit)), quoteLargeNumbers), response);
  }
  if (!response.ok) return new Response(await explanationIn(response, limit), response);
  try {
    const bytes = await readAtMost(response, limit);
    if (!bytes) throw new Error(`is larger than ${limit} bytes`);
    return new Response(quoteLargeNumbers(decodeText(bytes, response.headers.get('Content-Type'))), response);
  } catch (thrown) {
    throw thrown instanceof TypeError ? thrown : new Error(`its answer ${messageOf(thrown)}`);
  }
}

/**
 * Streamable HTTP in which each tool call has its own transport within the shared session. A call is thus sent only
 * once, ends as soon as its stream does, and cannot be answered or broken by another call's reply.
 */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly #headers: Record<string, string>;
  readonly #limit: number;
  /** The URL at which the handshake ended after any redirects, so that a call need not follow one. */
  readonly #endpoint: { url: URL };
  readonly #calls = new Map<unknown, StreamableHTTPClientTransport>();

  constructor(url: URL, headers: Record<string, string>, limit: number) {
    const endpoint = { url };
    const sharedFetch: FetchLike = async (target, init) => {
      const response = await fetch(target, init);
      if (init?.method === 'POST' && response.ok) endpoint.url = new URL(target);
      return readable(response, limit);
    };
    super(url, { requestInit: { headers }, fetch: sharedFetch });
    this.#headers = headers;
    this.#limit = limit;
    this.#endpoint = endpoint;
  }

  override async send(...given: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    const [message] = given;
    if (isJSONRPCRequest(message) && message.method === 'tools/call') return this.#call(message);
    if ('method' in message && message.method === 'notifications/cancelled') {
      void this.#calls.get(message.params?.requestId)?.close();
    }
    return super.send(...given);
  }

  override async close(): Promise<void> {
    await Promise.all([...this.#calls.values()].map((transport) => transport.close()));
    await super.close();
  }

  /** Settles when the call has ended. The MCP client treats a rejection as the call's failure. */
  async #call(request: JSONRPCRequest): Promise<void> {
    let isStreamed = false;
    const ownFetch: FetchLike = async (url, init) => {
      // A GET resumes a stream that broke off, and does not run the tool again.
      if (init?.method !== 'POST') return readable(await fetch(url, init), this.#limit);
      const response = await fetchOnce(url, { ...init, body: toJsonText(request) });
      if (!response.ok) throw new StatusError(response, await explanationIn(response, this.#limit));
      isStreamed = isEventStream(response) && response.status !== 202;
      return readable(response, this.#limit);
    };
    const transport = new StreamableHTTPClientTransport(this.#endpoint.url, {
      requestInit: { headers: this.#headers, redirect: 'manual' },
      sessionId: this.sessionId,
      protocolVersion: this.protocolVersion,
      fetch: ownFetch,
    });
    this.#calls.set(request.id, transport);
    await transport.start();
    try {
      await new Promise<void>((resolve, reject) => {
        let why = 'its reply ended without a result for this call';
        const unanswered = (): void => reject(new Error(why));
        transport.onerror = ({ cause }): void => {
          // Only a stream's error has a cause. Other errors are not shown, because they may quote a message.
          if (cause instanceof Error) why = cause.message;
        };
        transport.onclose = unanswered;
        transport.onmessage = (message: JSONRPCMessage): void => {
          const isReply = !('method' in message);
          if (isReply && String(message.id) !== String(request.id)) return;
          this.onmessage?.(message);
          if (isReply) resolve();
        };
        // The arguments are left out here, since the transport cannot write a bigint. `ownFetch` sends the real body.
        transport
          .send({ ...request, params: {} }, { onRequestStreamEnd: unanswered })
          .then(() => isStreamed || unanswered(), reject);
      });
    } finally {
      this.#calls.delete(request.id);
      // Closing a stream that the server is about to end would cost the next call a new connection.
      setTimeout(() => void transport.close(), LINGER_MS).unref();
    }
  }
}
