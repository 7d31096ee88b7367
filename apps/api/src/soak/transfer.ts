import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFinal, type RunView, type Status } from '@interlock/shared';
import type { Bank, Payment } from './bank.ts';
import type { Target } from './target.ts';

const PATIENCE_MS = 120_000;

export async function post<Reply>(target: Target, path: string, body: object, key?: string): Promise<Reply> {
  const headers = key === undefined ? undefined : { 'Idempotency-Key': key };
  const response = await fetch(`${target.url()}/api${path}`, { method: 'POST', body: JSON.stringify(body), headers });
  const text = await response.text();
  assert(response.ok, `POST ${path} gave ${response.status}: ${text}`);
  return JSON.parse(text);
}

export interface Order {
  payment: Payment;
  graphId: string;
  /** Unique, and so also the run's idempotency key. */
  payee: string;
  amount: number;
}

/** One transfer, as a client sees it that keeps trying across crashes. */
export class Transfer {
  readonly order: Order;
  readonly #target: Target;
  #runId?: string;
  #approved = false;

  constructor(target: Target, order: Order) {
    this.#target = target;
    this.order = order;
  }

  /** May be repeated. Once a run has been accepted, no other may come of it. */
  async start(): Promise<void> {
    const { graphId, payee, amount } = this.order;
    const input = { message: `Send ${amount} to ${payee}` };
    const { id } = await post<RunView>(this.#target, `/graphs/${graphId}/runs`, { input }, payee);
    assert.equal(id, this.#runId ?? id, 'One key gave two runs.');
    this.#runId = id;
  }

  /** Gives the run once it has ended or waits. */
  async atRest(): Promise<RunView> {
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(25)) {
      const response = await this.#get('');
      const run = (await response.json()) as RunView;
      if (run.status !== 'running') return run;
    }
    throw new Error(`Run ${this.#runId} does not finish.`);
  }

  async approve({ id, interrupts: [question] }: RunView): Promise<void> {
    assert(question && !this.#approved, `Run ${id} asks again what was answered with a 200.`);
    await post(this.#target, `/runs/${id}/interrupts/${encodeURIComponent(question.id)}`, { port: 'approved' });
    this.#approved = true;
  }

  async finish(): Promise<RunView> {
    if (this.#runId === undefined) await this.start();
    let run = await this.atRest();
    for (; !isFinal(run.status); run = await this.atRest()) await this.approve(run);
    await this.start();
    return run;
  }

  /** Holds an ended run to the bank's ledger, and gives the number of its debits. */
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

    const ids = [...(await (await this.#get('/events')).text()).matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id));
    assert(ids.length > 0 && ids.every((id, index) => id === index + 1), `The events of run ${run.id} are ${ids}.`);
    return debits.length;
  }

  async #get(path: string): Promise<Response> {
    const response = await fetch(`${this.#target.url()}/api/runs/${this.#runId}${path}`);
    assert(response.ok, `Run ${this.#runId} was accepted, and now gives ${response.status}.`);
    return response;
  }
}
