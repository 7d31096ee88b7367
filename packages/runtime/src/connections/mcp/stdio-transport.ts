import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseExactJson } from '@interlock/engine';
import { INTERNAL_ERROR, type JSONRPCMessage, parseJSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import spawn from 'cross-spawn';
import type { McpConfig } from '../../config/schema.ts';
import { toJsonText } from '../arguments.ts';
import { decodeText, UnreadableText } from '../http/decode.ts';
import { endsOf, type Line, LineSplitter } from './lines.ts';

const STDERR_KEPT = 64 * 1024;
/** How long a server has to exit after each way of asking it to. */
const EXIT_MS = 2000;

const REPLY_START = /^\{(?:"jsonrpc":"2\.0",)?(?:"id":(\d+),)?(?:"jsonrpc":"2\.0",)?"(?:result|error)":/;
const ID_AT_END = /,"id":(\d+)(?:,"jsonrpc":"2\.0")?\}$/;

/** Finds the request id in a reply that cannot be parsed. Servers write the id either first or last. */
function idOfUnreadableReply(bytes: Buffer): number | undefined {
  const ends = endsOf(bytes).toString('latin1').replace(/\s/g, '');
  const start = REPLY_START.exec(ends);
  const id = start?.[1] ?? (start ? ID_AT_END.exec(ends)?.[1] : undefined);
  return id === undefined ? undefined : Number(id);
}

/**
 * Runs an MCP server as a child process. The MCP client's own transport rounds large numbers, and one overlong reply
 * makes it end the process and every call in flight. Here such a reply fails only its own call.
 */
export class StdioTransport implements Transport {
  onclose?: Transport['onclose'];
  onerror?: Transport['onerror'];
  onmessage?: Transport['onmessage'];
  /** The start of what the server has written to stderr. */
  stderr = '';
  readonly #config: McpConfig;
  readonly #directory: string;
  readonly #limit: number;
  #child?: ChildProcess;

  constructor(config: McpConfig, directory: string, limit: number) {
    this.#config = config;
    this.#directory = directory;
    this.#limit = limit;
  }

  async start(): Promise<void> {
    const { command = '', args, env } = this.#config;
    // Besides `env`, the child gets only what a program needs to start, such as PATH and HOME.
    const options = { env: { ...getDefaultEnvironment(), ...env }, cwd: this.#directory, windowsHide: true };
    const child = spawn(command, args, options);
    this.#child = child;
    for (const part of [child, child.stdin, child.stdout]) part?.on('error', (error: Error) => this.onerror?.(error));
    child.on('close', () => {
      this.#child = undefined;
      this.onclose?.();
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      if (this.stderr.length < STDERR_KEPT) this.stderr += chunk;
    });
    const splitter = new LineSplitter(this.#limit);
    child.stdout?.on('data', (chunk: Buffer) => {
      for (const line of splitter.push(chunk)) this.#receive(line);
    });
    await once(child, 'spawn');
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#child?.stdin) throw new Error('it has exited');
    this.#child.stdin.write(`${toJsonText(message)}\n`);
  }

  /** Stops the server as the protocol prescribes: it closes stdin, then sends SIGTERM, then SIGKILL. */
  async close(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    const closed = new Promise((resolve) => child.once('close', resolve));
    child.stdin?.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await Promise.race([closed, sleep(EXIT_MS, undefined, { ref: false })]);
      if (this.#child) child.kill(signal);
    }
  }

  #receive({ bytes, isTooLong }: Line): void {
    try {
      if (isTooLong) throw new UnreadableText(`is larger than ${this.#limit} bytes`);
      this.onmessage?.(parseJSONRPCMessage(parseExactJson(decodeText(bytes))));
    } catch (thrown) {
      // A line that answers no request is ignored, because some servers log to stdout.
      const id = idOfUnreadableReply(bytes);
      if (id === undefined) return;
      const message = `The MCP server's reply ${thrown instanceof UnreadableText ? thrown.message : 'is malformed'}.`;
      this.onmessage?.({ jsonrpc: '2.0', id, error: { code: INTERNAL_ERROR, message } });
    }
  }
}
