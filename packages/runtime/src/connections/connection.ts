import { once } from 'node:events';
import type { CallOutcome } from '@interlock/engine';
import type { OfferedTool, Probe } from '@interlock/shared';
import type { Config } from '../config/config.ts';
import { scrub } from '../config/credentials.ts';
import type { ConnectionConfig } from '../config/schema.ts';
import { messageOf, RuntimeError } from '../errors.ts';
import { type Adapter, type Attempt, inDoubt } from './adapter.ts';
import { refusalOf } from './allow.ts';
import { Queue } from './queue.ts';
import { type TaskControl, WITHDRAWN } from './task-control.ts';

const PROBE_MS = 30_000;
/**
 * A call's limit is high because the engine shortens the message itself, after masking the call's secrets. Cutting it
 * here could leave half a secret unmasked.
 */
const LONGEST_MESSAGE = { call: 100_000, probe: 600 };

/** Node's HTTP, the MCP client and SQLite are loaded only for a connection that is used. */
async function adapterFor(config: ConnectionConfig, directory: string): Promise<Adapter> {
  switch (config.type) {
    case 'http':
      return (await import('./http/adapter.ts')).httpAdapter(config);
    case 'mcp':
      return new (await import('./mcp/adapter.ts')).McpAdapter(config, directory);
    case 'search':
      return (await import('./search/adapter.ts')).searchAdapter(config, directory);
  }
}

/** Resolves with the value of `work`, or with `undefined` if `signal` aborts first. */
function unlessAborted<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([work, signal.aborted ? undefined : once(signal, 'abort').then(() => undefined)]);
}

/** A connection from the configuration. It does what all types share: `allow`, the queue, and masking credentials. */
export class ConfiguredConnection {
  readonly maxConcurrent: number;
  readonly #name: string;
  readonly #config: ConnectionConfig;
  readonly #directory: string;
  readonly #credentials: string[];
  readonly #queue: Queue;
  #adapter?: Promise<Adapter>;
  #closed = false;

  constructor(name: string, config: ConnectionConfig, { directory, credentials }: Config) {
    this.#name = name;
    this.#config = config;
    this.#directory = directory;
    this.#credentials = credentials;
    this.maxConcurrent = config.maxConcurrent;
    this.#queue = new Queue(config.maxConcurrent);
  }

  /** Makes one attempt. Its timeout starts only once it has left the queue and the backend has started. */
  async call(attempt: Attempt, control: TaskControl): Promise<CallOutcome> {
    const refusal = refusalOf(this.#name, this.#config, attempt);
    if (refusal) return { port: 'refused', message: refusal };

    if (!(await this.#queue.enter(control.runId, control.signal))) return WITHDRAWN;
    const outcome = await this.#send(attempt, control).finally(() => this.#queue.leave());
    try {
      if (outcome.port === 'ok') return { ...outcome, value: scrub(outcome.value, this.#credentials) };
      if (!('message' in outcome) || outcome.message === undefined) return outcome;
      return { ...outcome, message: this.#safeMessage(outcome.message, LONGEST_MESSAGE.call) };
    } catch {
      return { port: 'ok', value: undefined, notJson: 'is nested too deeply' };
    }
  }

  async probe(): Promise<Probe> {
    try {
      const probe = await this.#ask((adapter, signal) => adapter.probe(signal));
      return { ...probe, message: this.#safeMessage(probe.message) };
    } catch (thrown) {
      return { ok: false, message: messageOf(thrown) };
    }
  }

  async tools(): Promise<OfferedTool[]> {
    const tools = await this.#ask(async (adapter, signal) => (await adapter.tools?.(signal)) ?? []);
    return scrub(tools, this.#credentials);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#adapter)?.close?.();
  }

  async #loadAdapter(): Promise<Adapter> {
    if (this.#closed) throw new Error('The runtime is closed.');
    this.#adapter ??= adapterFor(this.#config, this.#directory);
    return this.#adapter;
  }

  async #send(attempt: Attempt, control: TaskControl): Promise<CallOutcome> {
    const { signal } = control;
    try {
      const opening = this.#loadAdapter().then((adapter) => adapter.open());
      const send = await unlessAborted(signal, opening);
      if (!send || signal.aborted) return WITHDRAWN;
      if (control.recordSending && !(await unlessAborted(signal, control.recordSending()))) return WITHDRAWN;
      if (signal.aborted) return WITHDRAWN;
      return control.timed(attempt, async () => {
        try {
          return await send(attempt, signal);
        } catch (thrown) {
          return inDoubt(attempt, messageOf(thrown));
        }
      });
    } catch (thrown) {
      return {
        port: 'error',
        transient: true,
        unsent: true,
        message: `Nothing was sent to "${this.#name}". ${messageOf(thrown)}`,
      };
    }
  }

  async #ask<Value>(question: (adapter: Adapter, signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const signal = AbortSignal.timeout(PROBE_MS);
    try {
      const answer = await unlessAborted(signal, question(await this.#loadAdapter(), signal));
      if (answer === undefined) throw signal.reason;
      return answer;
    } catch (thrown) {
      const message = signal.aborted ? `It did not answer within ${PROBE_MS / 1000} s.` : messageOf(thrown);
      throw new RuntimeError('unreachable-connection', this.#safeMessage(message));
    }
  }

  /** Masks a message before cutting it, because half a credential would no longer be recognised. */
  #safeMessage(message: string, longest = LONGEST_MESSAGE.probe): string {
    const masked = scrub(message, this.#credentials);
    return masked.length > longest ? `${masked.slice(0, longest)}…` : masked;
  }
}
