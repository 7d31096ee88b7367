import { once } from 'node:events';
import type { CallOutcome } from '@interlock/engine';
import type { OfferedTool, Probe } from '@interlock/shared';
import type { Config } from '../config/config.ts';
import { scrub } from '../config/credentials.ts';
import type { ConnectionConfig } from '../config/schema.ts';
import { setTimer } from '../driver/timer.ts';
import { messageOf, RuntimeError } from '../errors.ts';
import { refusalOf } from './allow.ts';
import type { Attempt, Link } from './link.ts';
import { Queue } from './queue.ts';

const PROBE_MS = 30_000;
const LONGEST_MESSAGE = 600;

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

  /** `signal` aborts the attempt. `ending` only keeps one that has not been sent from being sent. */
  async call(attempt: Attempt, signal: AbortSignal, ending?: AbortSignal): Promise<CallOutcome> {
    const refusal = refusalOf(this.#name, this.#config, attempt);
    if (refusal) return { port: 'refused', message: refusal };

    const patience = new AbortController();
    const giveUp = (): void => patience.abort(ending?.aborted ? 'ending' : 'time');
    // Were a write still waiting at its timeout, it would count as unknown although it was never sent.
    const timer = attempt.effect === 'read' ? undefined : setTimer(Date.now() + attempt.timeoutMs / 2, giveUp);
    for (const reason of [signal, ending]) reason?.addEventListener('abort', giveUp);
    if (ending?.aborted) giveUp();
    try {
      const outcome = await this.#inTurn(attempt, signal, patience.signal);
      if (outcome.port === 'ok') return { ...outcome, value: scrub(outcome.value, this.#credentials) };
      if (!('message' in outcome) || outcome.message === undefined) return outcome;
      return { ...outcome, message: this.#shown(outcome.message) };
    } catch {
      return { port: 'ok', value: undefined, notJson: 'is nested too deeply' };
    } finally {
      clearTimeout(timer);
      for (const reason of [signal, ending]) reason?.removeEventListener('abort', giveUp);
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

  async #inTurn(attempt: Attempt, signal: AbortSignal, patience: AbortSignal): Promise<CallOutcome> {
    const unsent = (why: string): CallOutcome => ({
      port: 'error',
      transient: true,
      message: `Nothing was sent to "${this.#name}". ${why}`,
    });
    const tooLate = (what: string): CallOutcome =>
      unsent(patience.reason === 'ending' ? 'The run ended first.' : `${what} for half of the tool's timeoutMs.`);
    if (!(await this.#queue.enter(patience))) return tooLate('It was at its "maxConcurrent"');
    let sent = false;
    try {
      const opening = this.#linked().then((link) => link.open());
      const send = await unless(patience, opening);
      if (!send || patience.aborted) return tooLate('It was starting');
      sent = true;
      return await send(attempt, signal);
    } catch (thrown) {
      if (!sent) return unsent(messageOf(thrown));
      return { port: attempt.effect === 'read' ? 'error' : 'timeout', message: messageOf(thrown) };
    } finally {
      this.#queue.leave();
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
  #shown(message: string): string {
    const masked = scrub(message, this.#credentials);
    return masked.length > LONGEST_MESSAGE ? `${masked.slice(0, LONGEST_MESSAGE)}…` : masked;
  }
}
