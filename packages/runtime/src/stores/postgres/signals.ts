import { setTimeout } from 'node:timers/promises';
import type { ModelText } from '@interlock/shared';
import pg from 'pg';
import type { Signal } from '../queue.ts';

const CHANNEL = 'interlock';
const RECONNECT_MS = 500;
/** Text is sent in pieces, because a payload must be under 8,000 bytes and JSON may take six for a character. */
const MAX_PIECE_LENGTH = 1000;

/** Notifies every process. Inside a transaction, the signal is sent only when the transaction commits. */
export async function sendSignal(client: pg.ClientBase, signal: Signal): Promise<void> {
  await client.query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify(signal)]);
}

/** One connection that listens for the signals of all processes, and connects again whenever it is lost. */
export class Signals {
  readonly #url: string;
  readonly #listeners = new Set<(signal: Signal) => void>();
  readonly #unsent: { runId: string; text: ModelText }[] = [];
  #client?: pg.Client;
  #isSending = false;
  #closed = false;

  constructor(url: string) {
    this.#url = url;
  }

  async open(): Promise<void> {
    const client = new pg.Client({ connectionString: this.#url, keepAlive: true });
    client.on('error', () => undefined).on('notification', ({ payload = '' }) => this.#emit(JSON.parse(payload)));
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    if (this.#closed) return client.end();
    this.#client = client.on('end', () => void this.#reopen());
  }

  listen(listener: (signal: Signal) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Broadcasts model text. Pieces that arrive during a send are joined, so a fast model causes no more sends. */
  publishText(runId: string, text: ModelText): void {
    const earlier = this.#unsent.findLast((one) => one.runId === runId && one.text.request === text.request);
    if (earlier) earlier.text.text += text.text;
    else this.#unsent.push({ runId, text: { ...text } });
    if (!this.#isSending) void this.#sendTexts();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.end();
  }

  async #sendTexts(): Promise<void> {
    this.#isSending = true;
    for (let next = this.#unsent.shift(); next; next = this.#unsent.shift()) {
      const { runId, text: whole } = next;
      for (let start = 0; start < whole.text.length && this.#client; start += MAX_PIECE_LENGTH) {
        const text = {
          ...whole,
          offset: whole.offset + start,
          text: whole.text.slice(start, start + MAX_PIECE_LENGTH),
        };
        await sendSignal(this.#client, { type: 'text', runId, text }).catch(() => undefined);
      }
    }
    this.#isSending = false;
  }

  async #reopen(): Promise<void> {
    this.#client = undefined;
    while (!this.#closed && !this.#client) {
      await setTimeout(RECONNECT_MS);
      await this.open().catch(() => undefined);
    }
    this.#emit({ type: 'missed' });
  }

  #emit(signal: Signal): void {
    for (const listener of this.#listeners) listener(signal);
  }
}
