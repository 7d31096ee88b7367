import { type CallToolResult, Client, SdkHttpError, type Tool } from '@modelcontextprotocol/client';
import type { McpConfig } from '../../config/schema.ts';
import { HttpTransport, StatusError } from './http-transport.ts';
import { reasonOf } from './outcome.ts';
import { StdioTransport } from './stdio-transport.ts';

/** `TaskControl` times each call, so the MCP client's own timeout is set to the longest that a timer allows. */
const NEVER_MS = 2 ** 31 - 1;
const MAX_PAGES = 1000;
const SMALLEST_BUFFER = 10 * 1024 * 1024;

/** One connection to an MCP server, or one run of its process. The calls of all runs share it. */
export class Session {
  /** Resolves with the server's tools once the handshake is done. */
  readonly ready: Promise<Tool[]>;
  // The client would otherwise answer a server's request for input by sending the call again.
  readonly #client = new Client(
    { name: 'interlock', version: '1' },
    { listMaxPages: MAX_PAGES, inputRequired: { autoFulfill: false } },
  );
  readonly #transport: HttpTransport | StdioTransport;
  #callsInFlight = 0;
  #isRetired = false;

  constructor(config: McpConfig, directory: string, onClose: () => void) {
    // The limit is generous because a result may come both as text and as JSON, and `maxResponseBytes` does not apply
    // to the list of tools.
    const limit = Math.max(SMALLEST_BUFFER, 4 * config.maxResponseBytes);
    this.#transport = config.url
      ? new HttpTransport(new URL(config.url), config.headers, limit)
      : new StdioTransport(config, directory, limit);
    this.#client.onclose = (): void => {
      this.#isRetired = true;
      onClose();
    };
    this.ready = this.#connect();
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

  /**
   * Whether a failure may mean that the server has forgotten the session. The protocol says 404, but some servers use
   * 400.
   */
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
      // `callTool` is avoided, because it reports a result that fails its schema as if the arguments had been bad.
      return await this.#client.request({ method: 'tools/call', params }, { signal, timeout: NEVER_MS });
    } finally {
      this.#callsInFlight--;
      if (this.#isRetired) this.retire();
    }
  }

  /** Accepts no more calls, and closes the session once those in flight have had their replies. */
  retire(): void {
    this.#isRetired = true;
    if (this.#callsInFlight === 0) void this.#transport.close();
  }

  async close(): Promise<void> {
    if (this.#transport instanceof HttpTransport) {
      // Ending the session is only a courtesy, so a server that is gone must not delay the exit.
      const timeLimit = new Promise((resolve) => setTimeout(resolve, 1000).unref());
      await Promise.race([this.#transport.terminateSession().catch(() => undefined), timeLimit]);
    }
    await this.#transport.close();
  }

  async #connect(): Promise<Tool[]> {
    try {
      await this.#client.connect(this.#transport);
      return await this.listTools();
    } catch (thrown) {
      const stderr = this.#transport instanceof StdioTransport ? this.#transport.stderr : '';
      throw new Error(`${reasonOf(thrown)} ${stderr}`.trim());
    }
  }
}
