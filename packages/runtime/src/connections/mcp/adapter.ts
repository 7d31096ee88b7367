import type { CallOutcome } from '@interlock/engine';
import type { JsonObject, OfferedTool, Probe } from '@interlock/shared';
import { SdkHttpError, type Tool } from '@modelcontextprotocol/client';
import type { McpConfig } from '../../config/schema.ts';
import { messageOf } from '../../errors.ts';
import type { Adapter, Attempt, Send } from '../adapter.ts';
import { argumentsToSend } from '../arguments.ts';
import { outcomeOfError, outcomeOfResult, reasonOf, saysSessionLost } from './outcome.ts';
import { Session } from './session.ts';

/** The share of a call's timeout that may be spent on checking that its session is still alive. */
const PING_SHARE = 0.1;

/**
 * The adapter for an MCP server. It starts or connects to the server when first needed, and again if the server dies.
 */
export class McpAdapter implements Adapter {
  readonly #config: McpConfig;
  readonly #directory: string;
  /** The newest session, and any older ones that still have calls in flight. */
  readonly #open = new Set<Session>();
  #newest?: Session;
  #closed = false;

  constructor(config: McpConfig, directory: string) {
    this.#config = config;
    this.#directory = directory;
  }

  async open(): Promise<Send> {
    await this.#current().ready;
    return async (attempt, signal) => {
      // A write is never sent twice, so a session that the server has forgotten is replaced before it is sent.
      if (attempt.effect !== 'read') await this.#retireIfLost(attempt, signal);
      return this.#send(attempt, signal, attempt.effect === 'read');
    };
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
    const earlier = this.#newest?.isUsable ? this.#newest : undefined;
    const fresh = await earlier?.ready
      .then(() => earlier.listTools(signal))
      .catch((thrown: unknown) => (earlier.mayBeLost(thrown) ? earlier.retire() : Promise.reject(asReason(thrown))));
    return (fresh ?? (await this.#current().ready)).map(offered);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#open].map((session) => session.close()));
  }

  async #retireIfLost({ timeoutMs }: Attempt, signal: AbortSignal): Promise<void> {
    const session = this.#newest;
    if (!session?.isUsable || !session.hasId) return;
    await session.ping(signal, timeoutMs * PING_SHARE).catch((thrown: unknown) => {
      if (session.mayBeLost(thrown)) session.retire();
    });
  }

  async #send(attempt: Attempt, signal: AbortSignal, maySendAgain: boolean): Promise<CallOutcome> {
    const { operation: name, effect, key } = attempt;
    let session: Session;
    let described: Tool | undefined;
    try {
      session = this.#current();
      described = (await session.ready).find((tool) => tool.name === name);
    } catch (thrown) {
      return { port: 'error', transient: true, unsent: true, message: `Nothing was sent. ${messageOf(thrown)}` };
    }
    if (effect === 'read' && described?.annotations?.readOnlyHint === false) {
      return {
        port: 'refused',
        message: `The server says that "${name}" changes things, so a read tool may not run it.`,
      };
    }
    const meta = effect !== 'read' && { _meta: { 'interlock/idempotencyKey': key } };
    try {
      const result = await session.call({ name, arguments: argumentsToSend(attempt), ...meta }, signal);
      return outcomeOfResult(result, attempt, this.#config.maxResponseBytes);
    } catch (thrown) {
      if (session.hasId && saysSessionLost(thrown)) session.retire();
      else if (maySendAgain && session.mayBeLost(thrown)) await this.#retireIfLost(attempt, signal);
      if (maySendAgain && session.mayBeLost(thrown) && !session.isUsable) return this.#send(attempt, signal, false);
      return outcomeOfError(thrown, attempt, { isListed: described !== undefined, hasSession: session.hasId });
    }
  }

  #current(): Session {
    if (this.#closed) throw new Error('The runtime is closed.');
    if (this.#newest?.isUsable) return this.#newest;
    const session: Session = new Session(this.#config, this.#directory, () => this.#open.delete(session));
    this.#open.add(session);
    this.#newest = session;
    return session;
  }
}

const asReason = (thrown: unknown): Error =>
  thrown instanceof SdkHttpError || thrown instanceof TypeError ? new Error(reasonOf(thrown)) : (thrown as Error);

const TEXT_RESULT = { type: 'object', properties: { text: { type: 'string' }, content: { type: 'array' } } };

function offered({ name, title, description = title, inputSchema, outputSchema, annotations = {} }: Tool): OfferedTool {
  // Sending a message destroys nothing but cannot be undone, so a tool is a plain write only if it is also
  // closed-world.
  const staysInside = annotations.destructiveHint === false && annotations.openWorldHint === false;
  return {
    name,
    description,
    effect: annotations.readOnlyHint ? 'read' : staysInside ? 'write' : undefined,
    input: inputSchema as JsonObject,
    output: (outputSchema as JsonObject | undefined) ?? TEXT_RESULT,
  };
}
