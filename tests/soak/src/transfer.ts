import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFinal, type RunView, type Status } from '@interlock/shared';
import type { Bank, Payment } from '@interlock/test-support/bank';
import type { Target } from './target.ts';

const PATIENCE_MS = 300_000;
const LONGEST_PAUSE_MS = 500;

export type Api = Pick<Target, 'url'>;

/** Polls `ask`, with growing pauses, until it returns something. */
export async function until<Value>(what: string, ask: () => Promise<Value | undefined | false>): Promise<Value> {
  const began = Date.now();
  for (let pause = 25; Date.now() - began < PATIENCE_MS; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const value = await ask();
    if (value) return value;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/**
 * Repeats a request that gets a 503, as it does while the database is down. Such a request may still have taken effect.
 */
async function request(
  api: Api,
  path: string,
  init?: RequestInit,
): Promise<{ status: number; text: string; repeated: boolean }> {
  let tries = 0;
  return until(`an answer to ${path}`, async () => {
    const response = await fetch(`${api.url()}/api${path}`, init);
    const text = await response.text();
    return response.status === 503 ? void tries++ : { status: response.status, text, repeated: tries > 0 };
  });
}

export async function post<Reply>(api: Api, path: string, body: object, key?: string): Promise<Reply> {
  const headers = key === undefined ? undefined : { 'Idempotency-Key': key };
  const { status, text, repeated } = await request(api, path, { method: 'POST', body: JSON.stringify(body), headers });
  assert(status < 300 || (status === 409 && repeated), `POST ${path} gave ${status}: ${text}`);
  return JSON.parse(text);
}

export async function get<Reply>(api: Api, path: string): Promise<Reply> {
  const { status, text } = await request(api, path);
  assert.equal(status, 200, `GET ${path} gave ${status}: ${text}`);
  return JSON.parse(text);
}

/** Repeats a request that found no server, as the client of one that is restarting would. */
export const persistently = <Reply>(send: () => Promise<Reply>): Promise<Reply> =>
  until('a server', () =>
    send().catch((error: unknown) => {
      if (error instanceof assert.AssertionError) throw error;
      return undefined;
    }),
  );

export interface Order {
  payment: Payment;
  graphId: string;
  /** The payee is unique, so it also serves as the run's idempotency key. */
  payee: string;
  amount: number;
}

/** One transfer, made by a client that keeps trying across crashes. */
export class Transfer {
  readonly order: Order;
  readonly #target: Api;
  #runId?: string;
  #approved = false;

  constructor(target: Api, order: Order) {
    this.#target = target;
    this.order = order;
  }

  get runId(): string | undefined {
    return this.#runId;
  }

  /** Starts the run. This may be repeated, and must never lead to a second run. */
  async start(): Promise<void> {
    const { graphId, payee, amount } = this.order;
    const input = { message: `Send ${amount} to ${payee}` };
    const { id } = await post<RunView>(this.#target, `/graphs/${graphId}/runs`, { input }, payee);
    assert.equal(id, this.#runId ?? id, 'One key gave two runs.');
    this.#runId = id;
  }

  /** Returns the run once it has ended or waits. */
  untilIdle(): Promise<RunView> {
    return until(`run ${this.#runId} to end or wait`, async () => {
      const run: RunView = JSON.parse(await this.#get(''));
      return run.status !== 'running' && run;
    });
  }

  async approve({ id, interrupts: [question] }: RunView): Promise<void> {
    assert(question && !this.#approved, `Run ${id} asks again what was answered with a 200.`);
    await post(this.#target, `/runs/${id}/interrupts/${encodeURIComponent(question.id)}`, { port: 'approved' });
    this.#approved = true;
  }

  async finish(): Promise<RunView> {
    if (this.#runId === undefined) await this.start();
    let run = await this.untilIdle();
    for (; !isFinal(run.status); run = await this.untilIdle()) await this.approve(run);
    await this.start();
    return run;
  }

  /** Checks an ended run against the bank's ledger, and returns the number of its debits. */
  async audit(bank: Bank, run: RunView): Promise<number> {
    const { payment, payee, amount } = this.order;
    const { debits, requests } = await bank.statement(payee);
    const says = `Run ${run.id} is ${run.status}, with ${debits.length} debits from ${requests} requests to ${payment}.`;
    const mayHavePaid: Status[] = ['succeeded', 'unknown'];
    assert(debits.length <= (mayHavePaid.includes(run.status) ? 1 : 0), says);
    assert(payment !== 'wire' || requests <= 1, says);
    if (run.status === 'succeeded') {
      assert.deepEqual([debits[0]?.reference, debits[0]?.amount], [run.output?.reference, amount], says);
    }

    // If a restart of the database breaks the stream off, it is read again.
    const events = await until(
      'its events',
      async () => (await this.#get('/events')).match(/.*"type":"run.ended"/s)?.[0],
    );
    const ids = [...events.matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id));
    assert(ids.length > 0 && ids.every((id, index) => id === index + 1), `The events of run ${run.id} are ${ids}.`);
    return debits.length;
  }

  async #get(path: string): Promise<string> {
    const { status, text } = await request(this.#target, `/runs/${this.#runId}${path}`);
    assert.equal(status, 200, `Run ${this.#runId} was accepted, and now gives ${status}: ${text}`);
    return text;
  }
}
