import type { CallOutcome } from '@interlock/engine';
import type { JsonObject, OfferedTool, Probe } from '@interlock/shared';
import {
  Client,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { McpConfig } from '../../config/schema.ts';
import type { Attempt, Link, Send } from '../link.ts';
import { fetchAtMost } from './fetch.ts';
import { outcomeOfError, outcomeOfResult, reasonOf } from './outcome.ts';

/** The engine owns the timeout, so the client's own is set as far off as a timer goes. */
const NEVER_MS = 2 ** 31 - 1;
const MOST_PAGES = 1000;
const STDERR_KEPT = 64 * 1024;
const SMALLEST_BUFFER = 10 * 1024 * 1024;

interface Session {
  client: Client;
  /** The server's tools, once it is greeted. */
  ready: Promise<Tool[]>;
}

/** An MCP server. It is started or greeted when first needed, and again after it has died. */
export class McpLink implements Link {
  readonly #config: McpConfig;
  readonly #directory: string;
  #session?: Session;
  #closed = false;

  constructor(config: McpConfig, directory: string) {
    this.#config = config;
    this.#directory = directory;
  }

  async open(): Promise<Send> {
    const session = this.#current();
    await session.ready;
    return (attempt, signal) => this.#send(session, attempt, signal, true);
  }

  async probe(signal: AbortSignal): Promise<Probe> {
    const operations = (await this.tools(signal)).map(({ name }) => name);
    return {
      ok: true,
      message: `It offers ${operations.length} tool${operations.length === 1 ? '' : 's'}.`,
      operations,
    };
  }

  async tools(signal: AbortSignal): Promise<OfferedTool[]> {
    const earlier = this.#session;
    const fresh = await earlier?.ready
      .then(() => earlier.client.listTools(undefined, { signal, cacheMode: 'bypass' }))
      .catch((thrown: unknown) => (isSessionLost(thrown) ? this.#forget(earlier) : Promise.reject(asReason(thrown))));
    return (fresh?.tools ?? (await this.#current().ready)).map(offered);
  }

  async close(): Promise<void> {
    this.#closed = true;
    const client = this.#session?.client;
    if (client?.transport instanceof StreamableHTTPClientTransport) {
      // A courtesy, for which a server that is gone must not hold up the exit.
      const patience = new Promise((resolve) => setTimeout(resolve, 1000).unref());
      await Promise.race([client.transport.terminateSession().catch(() => undefined), patience]);
    }
    await client?.close();
  }

  async #send(session: Session, attempt: Attempt, signal: AbortSignal, mayRenew: boolean): Promise<CallOutcome> {
    const { operation: name, args, effect, key } = attempt;
    const described = (await session.ready).find((tool) => tool.name === name);
    if (effect === 'read' && described?.annotations?.readOnlyHint === false) {
      return {
        port: 'refused',
        message: `The server says that "${name}" changes things, so a read tool may not run it.`,
      };
    }
    const params = { name, arguments: args, ...(effect !== 'read' && { _meta: { 'interlock/idempotencyKey': key } }) };
    try {
      // Not `callTool`, which reports a result that misses its schema as if the arguments had been bad.
      const result = await session.client.request({ method: 'tools/call', params }, { signal, timeout: NEVER_MS });
      return outcomeOfResult(result, attempt, this.#config.maxResponseBytes);
    } catch (thrown) {
      if (!isSessionLost(thrown) || !mayRenew) return outcomeOfError(thrown, attempt);
      this.#forget(session);
    }
    const renewed = this.#current();
    return renewed.ready.then(
      () => this.#send(renewed, attempt, signal, false),
      ({ message }: Error) => ({ port: 'error', transient: true, message }),
    );
  }

  #forget(session: Session): undefined {
    if (this.#session !== session) return;
    this.#session = undefined;
    void session.client.close();
  }

  #current(): Session {
    if (this.#closed) throw new Error('The runtime is closed.');
    if (this.#session) return this.#session;
    const client = new Client({ name: 'interlock', version: '1' }, { listMaxPages: MOST_PAGES });
    const session = { client, ready: this.#greet(client) };
    client.onclose = (): void => this.#forget(session);
    session.ready.catch(() => this.#forget(session));
    this.#session = session;
    return session;
  }

  async #greet(client: Client): Promise<Tool[]> {
    let stderr = '';
    try {
      await client.connect(
        this.#transport((chunk) => {
          if (stderr.length < STDERR_KEPT) stderr += chunk;
        }),
      );
      return (await client.listTools(undefined, { cacheMode: 'bypass' })).tools;
    } catch (thrown) {
      throw new Error(`${reasonOf(thrown)} ${stderr}`.trim());
    }
  }

  #transport(onStderr: (chunk: Buffer) => void): Transport {
    const { url, headers, command = '', args, env, maxResponseBytes } = this.#config;
    // A result may come twice, as text and as structure, and a list of tools is not held to `maxResponseBytes`.
    const maxBufferSize = Math.max(SMALLEST_BUFFER, 4 * maxResponseBytes);
    if (url) {
      const options = { requestInit: { headers }, fetch: fetchAtMost(maxBufferSize) };
      return new StreamableHTTPClientTransport(new URL(url), options);
    }
    // Besides `env`, the transport passes on only what a program needs to start, such as PATH and HOME.
    const child = new StdioClientTransport({ command, args, env, cwd: this.#directory, stderr: 'pipe', maxBufferSize });
    child.stderr?.on('data', onStderr);
    return child;
  }
}

/** A server that was restarted does not know the session, and runs nothing. By the protocol it says 404; many say 400. */
const isSessionLost = (thrown: unknown): boolean =>
  thrown instanceof SdkHttpError && (thrown.status === 404 || thrown.status === 400);

const asReason = (thrown: unknown): Error =>
  thrown instanceof SdkHttpError || thrown instanceof TypeError ? new Error(reasonOf(thrown)) : (thrown as Error);

const TEXT_RESULT = { type: 'object', properties: { text: { type: 'string' }, content: { type: 'array' } } };

function offered({ name, title, description = title, inputSchema, outputSchema, annotations = {} }: Tool): OfferedTool {
  // A message that is sent destroys nothing and still cannot be undone, so a write must also stay within its server.
  const staysInside = annotations.destructiveHint === false && annotations.openWorldHint === false;
  return {
    name,
    description,
    effect: annotations.readOnlyHint ? 'read' : staysInside ? 'write' : undefined,
    input: inputSchema as JsonObject,
    output: (outputSchema as JsonObject | undefined) ?? TEXT_RESULT,
  };
}
