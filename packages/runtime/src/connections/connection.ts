import { once } from 'node:events';
import type { CallOutcome } from '@interlock/engine';
import type { OfferedTool, Probe } from '@interlock/shared';
import type { Config } from '../config/config.ts';
import { scrub } from '../config/credentials.ts';
import type { ConnectionConfig } from '../config/schema.ts';
import { messageOf, RuntimeError } from '../errors.ts';
import { refusalOf } from './allow.ts';
import type { Attempt, Link } from './link.ts';
import { Queue } from './queue.ts';
import { type TaskControl, WITHDRAWN } from './task-control.ts';

const PROBE_MS = 30_000;
/** The engine cuts a call's message much shorter, once it has masked the call's secrets. A cut here could leave half of one. */
const LONGEST_MESSAGE = { call: 100_000, probe: 600 };

/** Node's HTTP, the MCP client and SQLite are loaded only for a connection that is used. */
async function linkTo(config: ConnectionConfig, directory: string): Promise<Link> {
  switch (config.type) {
    case 'http':
      return (await import('./http/link.ts')).httpLink(config);
    case 'mcp':
      return new (await import('./mcp/link.ts')).McpLink(config, directory);
    case 'search':
      return (await import('./search/link.ts')).searchLink(config, directory);
  }
}

/** The value of `work`, or nothing if `signal` aborts first. */
function unless<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([work, signal.aborted ? undefined : once(signal, 'abort').then(() => undefined)]);
}

/** A connection of the operator's, with what holds for every kind: `allow`, the queue, and masked credentials. */
export class ConfiguredConnection {
  readonly maxConcurrent: number;
  readonly #name: string;
  readonly #config: ConnectionConfig;
  readonly #directory: string;
  readonly #credentials: string[];
  readonly #queue: Queue;
  #link?: Promise<Link>;
  #closed = false;

  constructor(name: string, config: ConnectionConfig, { directory, credentials }: Config) {
    this.#name = name;
    this.#config = config;
    this.#directory = directory;
    this.#credentials = credentials;
    this.maxConcurrent = config.maxConcurrent;
    this.#queue = new Queue(config.maxConcurrent);
  }

  /** Waits for as long as it takes to get a place, and for the backend to start. Only then does the attempt's time run. */
  async call(attempt: Attempt, control: TaskControl): Promise<CallOutcome> {
    const refusal = refusalOf(this.#name, this.#config, attempt);
    if (refusal) return { port: 'refused', message: refusal };

    if (!(await this.#queue.enter(control.runId, control.signal))) return WITHDRAWN;
    const outcome = await this.#send(attempt, control).finally(() => this.#queue.leave());
    try {
      if (outcome.port === 'ok') return { ...outcome, value: scrub(outcome.value, this.#credentials) };
      if (!('message' in outcome) || outcome.message === undefined) return outcome;
      return { ...outcome, message: this.#shown(outcome.message, LONGEST_MESSAGE.call) };
    } catch {
      return { port: 'ok', value: undefined, notJson: 'is nested too deeply' };
    }
  }

  async probe(): Promise<Probe> {
    try {
      const probe = await this.#ask((link, signal) => link.probe(signal));
      return { ...probe, message: this.#shown(probe.message) };
    } catch (thrown) {
      return { ok: false, message: messageOf(thrown) };
    }
  }

  async tools(): Promise<OfferedTool[]> {
    const tools = await this.#ask(async (link, signal) => (await link.tools?.(signal)) ?? []);
    return scrub(tools, this.#credentials);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#link)?.close?.();
  }

  async #linked(): Promise<Link> {
    if (this.#closed) throw new Error('The runtime is closed.');
    this.#link ??= linkTo(this.#config, this.#directory);
    return this.#link;
  }

  async #send(attempt: Attempt, control: TaskControl): Promise<CallOutcome> {
    const { signal } = control;
    try {
      const opening = this.#linked().then((link) => link.open());
      const send = await unless(signal, opening);
      if (!send || signal.aborted) return WITHDRAWN;
      if (control.recordSending && !(await unless(signal, control.recordSending()))) return WITHDRAWN;
      if (signal.aborted) return WITHDRAWN;
      return control.timed(attempt.timeoutMs, async () => {
        try {
          return await send(attempt, signal);
        } catch (thrown) {
          return { port: attempt.effect === 'read' ? 'error' : 'timeout', message: messageOf(thrown) };
        }
      });
    } catch (thrown) {
      return { port: 'error', transient: true, message: `Nothing was sent to "${this.#name}". ${messageOf(thrown)}` };
    }
  }

  async #ask<Value>(question: (link: Link, signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const signal = AbortSignal.timeout(PROBE_MS);
    try {
      const answer = await unless(signal, question(await this.#linked(), signal));
      if (answer === undefined) throw signal.reason;
      return answer;
    } catch (thrown) {
      const message = signal.aborted ? `It did not answer within ${PROBE_MS / 1000} s.` : messageOf(thrown);
      throw new RuntimeError('unreachable-connection', this.#shown(message));
    }
  }

  /** Masked before it is cut, since half a credential would no longer be recognised. */
  #shown(message: string, longest = LONGEST_MESSAGE.probe): string {
    const masked = scrub(message, this.#credentials);
    return masked.length > longest ? `${masked.slice(0, longest)}…` : masked;
  }
}
