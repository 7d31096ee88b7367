import assert from 'node:assert/strict';
import {
  type GraphDocument,
  isFinal,
  type QuotaUsage,
  type RunView,
  type SavedGraph,
  type Status,
} from '@interlock/shared';
import type { Bank } from '@interlock/test-support/bank';
import { auditHold, withHold } from './holds.ts';
import { auditRail, settle, withRail } from './rail.ts';
import { type Api, get, persistently, post, until } from './transfer.ts';

const CUSTOMERS = ['ana', 'ben'];
/** The payouts at which kills are aimed have a customer of their own, so that the limit has room for them. */
const AIMED_AT = 'cy';
const [SMALLEST, LARGEST] = [500, 1500];
/** The payouts ask for about twice as much as their customers' limits allow. */
const limitFor = (payouts: number): number => Math.ceil(payouts / CUSTOMERS.length / 2) * 1000;
/** One payout in this many is cancelled as soon as it has started. */
const CANCEL_EVERY = 10;

const TEXT = { type: 'string' } as const;
const AMOUNT = { type: 'integer', minimum: 1 } as const;

/** No call times out, so only a kill cuts one off. */
function payoutGraph(limit: number): GraphDocument {
  return {
    interlock: 1,
    name: 'Payout',
    state: { customer: TEXT, payee: TEXT, amount: AMOUNT },
    inputs: ['customer', 'payee', 'amount'],
    tools: {
      execute_transfer: {
        effect: 'irreversible',
        connection: 'bank',
        input: { type: 'object', properties: { beneficiary: TEXT, amount: AMOUNT } },
        idempotent: true,
        timeoutMs: 600_000,
        approvalWaivedWhen: 'true',
      },
    },
    quotas: {
      daily: { tools: ['execute_transfer'], amount: 'args.amount', by: 'customer', max: limit, windowMs: 86_400_000 },
    },
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'pay', kind: 'tool', tool: 'execute_transfer', args: { beneficiary: 'payee', amount: 'amount' } },
      { id: 'paid', kind: 'end', outcome: 'succeeded' },
      { id: 'declined', kind: 'end', outcome: 'refused', reply: '{{ problem.code }}' },
      { id: 'unsure', kind: 'end', outcome: 'unknown' },
    ],
    edges: [
      { from: 'start', port: 'next', to: 'pay' },
      { from: 'pay', port: 'ok', to: 'paid' },
      { from: 'pay', port: 'refused', to: 'declined' },
      { from: 'pay', port: 'unknown', to: 'unsure' },
    ],
  };
}

/** A run's input. The payee is unique, so it also serves as the run's idempotency key. */
interface Order {
  customer: string;
  payee: string;
  amount: number;
}

export interface EndedPayout {
  workload: 'payout';
  status: Status;
  /** For a refused payout, the code of its problem. */
  reply: string;
  debits: number;
}

/** Kills the process that is making a run's call, and starts another in its place. */
type Kill = (runId: string) => Promise<void>;

/** Starts many payouts at once against a daily limit, and kills processes meanwhile. Throws if a guarantee breaks. */
export class Payouts {
  readonly #api: Api;
  readonly #bank: Bank;
  #graphId = '';

  constructor(api: Api, bank: Bank) {
    this.#api = api;
    this.#bank = bank;
  }

  /** Each of the `kills` hits one more payout, while the bank is holding its payment. A last kill hits an undo. */
  async run(payouts: number, kills: number, kill: Kill): Promise<EndedPayout[]> {
    const limit = limitFor(payouts);
    this.#graphId = (
      await post<SavedGraph>(this.#api, '/graphs', { document: withHold(withRail(payoutGraph(limit), 'paid')) })
    ).id;
    const orderOf = (_: unknown, index: number): Order => ({
      customer: CUSTOMERS[index % CUSTOMERS.length] ?? '',
      payee: `payout ${index}`,
      amount: SMALLEST + ((index * 397) % (LARGEST - SMALLEST)),
    });
    const crowd = Array.from({ length: payouts }, orderOf);
    const aimed = Array.from({ length: kills }, (_, index) => ({
      customer: AIMED_AT,
      payee: `killed payout ${index}`,
      amount: SMALLEST,
    }));
    let crowding: Promise<RunView[]> | undefined;
    const killed: Promise<RunView>[] = [];
    for (const [index, order] of aimed.entries()) {
      await this.#bank.hold({
        operation: 'execute_transfer',
        beneficiary: order.payee,
        when: index % 2 ? 'before' : 'after',
      });
      const { id } = await this.#start(order);
      await this.#bank.reached(order.payee);
      crowding ??= Promise.all(crowd.map((one, place) => this.#finish(one, place % CANCEL_EVERY === 0)));
      // This settlement is early, since the bank still holds the payment, and it races the kill.
      await Promise.all([settle(this.#api, order.payee), kill(id)]);
      await this.#bank.release(order.payee, true);
      killed.push(this.#finish(order, false));
    }
    const tooLarge = { customer: AIMED_AT, payee: 'killed undo', amount: limit + 1 };
    const undone = await this.#killDuringUndo(tooLarge, kill);
    const [orders, runs] = [
      [tooLarge, ...aimed, ...crowd],
      [undone, ...(await Promise.all(killed)), ...((await crowding) ?? [])],
    ];
    for (const run of runs) auditRail(run);
    const ended = await Promise.all(runs.map((run, index) => this.#audit(orders[index] as Order, run)));
    await this.#auditLimit(limit, orders, ended);
    return ended;
  }

  /** The limit refuses the order, and the release of its hold is lost with the process that sent it. */
  async #killDuringUndo(order: Order, kill: Kill): Promise<RunView> {
    await this.#bank.hold({ operation: 'release_funds', beneficiary: order.payee, when: 'before' });
    const { id } = await this.#start(order);
    await this.#bank.reached(order.payee);
    await kill(id);
    await this.#bank.release(order.payee, true);
    const run = await this.#finish(order, false);
    assert.equal(run.status, 'refused', `Payout ${id} was killed during its undo, and is ${run.status}.`);
    return run;
  }

  #start(input: Order): Promise<RunView> {
    return persistently(() => post<RunView>(this.#api, `/graphs/${this.#graphId}/runs`, { input }, input.payee));
  }

  async #finish(order: Order, cancels: boolean): Promise<RunView> {
    const { id } = await this.#start(order);
    if (cancels) await persistently(() => post(this.#api, `/runs/${id}/cancel`, {}));
    // Some settlements are sent at once, and the others only when the run waits for them.
    let isSettled = order.customer === AIMED_AT;
    return until(`payout ${id} to end`, async () => {
      const run = await persistently(() => get<RunView>(this.#api, `/runs/${id}`));
      if (!isSettled && (order.amount % 3 === 0 || run.status === 'waiting')) {
        await settle(this.#api, order.payee);
        isSettled = true;
      }
      return isFinal(run.status) && run;
    });
  }

  async #audit({ payee }: Order, run: RunView): Promise<EndedPayout> {
    const { id, status, reply = '' } = run;
    const statement = await this.#bank.statement(payee);
    auditHold(run, statement);
    const debits = statement.debits.length;
    const possible = status === 'succeeded' ? [1] : status === 'unknown' ? [0, 1] : [0];
    assert(possible.includes(debits), `Payout ${id} is ${status}, with ${debits} debits.`);
    return { workload: 'payout', status, reply, debits };
  }

  /** Checks that the bank paid no more than the limit, and that the count has neither lost nor leaked a reservation. */
  async #auditLimit(limit: number, orders: Order[], ended: EndedPayout[]): Promise<void> {
    const { items } = await get<{ items: QuotaUsage[] }>(this.#api, `/graphs/${this.#graphId}/quotas`);
    for (const customer of [...CUSTOMERS, AIMED_AT]) {
      const sumOf = (test: (payout: EndedPayout) => boolean): number =>
        orders
          .filter((order, index) => order.customer === customer && test(ended[index] as EndedPayout))
          .reduce((sum, { amount }) => sum + amount, 0);
      const paid = sumOf(({ debits }) => debits > 0);
      const mayBePaid = sumOf(({ status }) => status === 'succeeded' || status === 'unknown');
      const used = items[0]?.counts.find(({ by }) => by === customer)?.used ?? 0;
      const says = `Of ${customer}'s limit of ${limit}, ${used} is used. ${paid} was paid, and ${mayBePaid} may have been.`;
      assert(paid <= used && used <= mayBePaid && used <= limit, says);
    }
  }
}
