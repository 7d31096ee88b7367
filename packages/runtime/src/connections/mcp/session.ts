import { type CallToolResult, Client, SdkHttpError, type Tool } from '@modelcontextprotocol/client';
import type { McpConfig } from '../../config/schema.ts';
import { HttpTransport, StatusError } from './http-transport.ts';
import { reasonOf } from './outcome.ts';
import { StdioTransport } from './stdio-transport.ts';

/** The engine owns the timeout, so the client's own is set as far off as a timer goes. */
const NEVER_MS = 2 ** 31 - 1;
const MOST_PAGES = 1000;
const SMALLEST_BUFFER = 10 * 1024 * 1024;

/** One greeting of an MCP server, or one start of its process, which the calls of all runs share. */
export class Session {
  /** The server's tools, once it is greeted. */
  readonly ready: Promise<Tool[]>;
  // The client would otherwise answer a server's request for input by sending the call again.
  readonly #client = new Client(
    { name: 'interlock', version: '1' },
    { listMaxPages: MOST_PAGES, inputRequired: { autoFulfill: false } },
  );
  readonly #transport: HttpTransport | StdioTransport;
  #callsInFlight = 0;
  #isRetired = false;

  constructor(config: McpConfig, directory: string, onClose: () => void) {
    // A result may come twice, as text and as structure, and a list of tools is not held to `maxResponseBytes`.
    const limit = Math.max(SMALLEST_BUFFER, 4 * config.maxResponseBytes);
    this.#transport = config.url
      ? new HttpTransport(new URL(config.url), config.headers, limit)
      : new StdioTransport(config, directory, limit);
    this.#client.onclose = (): void => {
      this.#isRetired = true;
      onClose();
    };
    this.ready = this.#greet();
    this.ready.catch(() => this.retire());
  }

  /** Whether new calls may go to this session. */
  get isUsable(): boolean {
    return !this.#isRetired;
  }

  /** Whether the server gave the session an id, and so may forget it. */
  get hasId(): boolean {
    return this.#transport instanceof HttpTransport && this.#transport.sessionId !== undefined;
  }

  /** Whether a failure may be the server's way to say that it has forgotten the session: 404 by the protocol, or 400. */
  mayBeLost(thrown: unknown): boolean {
    const status = thrown instanceof SdkHttpError || thrown instanceof StatusError ? thrown.status : undefined;
    return this.hasId && (status === 404 || status === 400);
  }

  async listTools(signal?: AbortSignal): Promise<Tool[]> {
    return (await this.#client.listTools(undefined, { signal, cacheMode: 'bypass' })).tools;
  }

  async ping(signal: AbortSignal, timeout: number): Promise<void> {
    await this.#client.ping({ signal, timeout });
  }

  async call(params: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    this.#callsInFlight++;
    try {
      // Not `callTool`, which reports a result that misses its schema as if the arguments had been bad.
      return await this.#client.request({ method: 'tools/call', params }, { signal, timeout: NEVER_MS });
    } finally {
      this.#callsInFlight--;
      if (this.#isRetired) this.retire();
    }
  }

  /** Takes no more calls, and closes once those of other runs have had their replies. */
  retire(): void {
    this.#isRetired = true;
    if (this.#callsInFlight === 0) void this.#transport.close();
  }

  async close(): Promise<void> {
    if (this.#transport instanceof HttpTransport) {
      // A courtesy, for which a server that is gone must not hold up the exit.
      const patience = new Promise((resolve) => setTimeout(resolve, 1000).unref());
      await Promise.race([this.#transport.terminateSession().catch(() => undefined), patience]);
    }
    await this.#transport.close();
  }

  async #greet(): Promise<Tool[]> {
    try {
      await this.#client.connect(this.#transport);
      return await this.listTools();
    } catch (thrown) {
      const complaints = this.#transport instanceof StdioTransport ? this.#transport.complaints : '';
      throw new Error(`${reasonOf(thrown)} ${complaints}`.trim());
    }
  }
}
