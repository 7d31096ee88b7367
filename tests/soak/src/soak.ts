import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SavedGraph, Status } from '@interlock/shared';
import { type Bank, PAYMENTS, type Payment, transferBy } from '@interlock/test-support/bank';
import { type EndedPayout, Payouts } from './payouts.ts';
import { POINTS, type Point } from './points.ts';
import type { Target } from './target.ts';
import { post, Transfer } from './transfer.ts';

/** The transfer graph asks for an approval from this amount. */
const LARGE = 50_000;
/** This is about as long as a few transfers take. */
const MAX_DELAY_MS = 150;
const MAX_BYSTANDERS = 3;

export interface Outcome {
  /** The name of the point at which the run was killed. */
  point: string;
  payment: Payment;
  status: Status;
  debits: number;
}

/** Returns a generator of whole numbers below a bound. The sequence depends only on the seed. */
function randomFrom(seed: number): (below: number) => number {
  let drawn = 0;
  return (below) => createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() % below;
}

/** Ignores a request that the kill cut off, but rethrows a failed assertion about a response. */
function unlessCutOff(error: unknown): void {
  if (error instanceof assert.AssertionError) throw error;
}

/** Kills a target once for each seed, always on the same data, and checks every run against the bank's ledger. */
export class Soak {
  readonly #target: Target;
  readonly #bank: Bank;
  readonly #graphs = new Map<Payment, string>();

  constructor(target: Target, bank: Bank) {
    this.#target = target;
    this.#bank = bank;
  }

  async start(): Promise<void> {
    await this.#target.start();
    for (const payment of PAYMENTS) {
      const { id } = await post<SavedGraph>(this.#target, '/graphs', { document: transferBy(payment) });
      this.#graphs.set(payment, id);
    }
  }

  /**
   * Kills the target while one run of each kind of payment is at the seed's point, and a few other runs are at random
   * points. Throws if a guarantee breaks.
   */
  async kill(seed: number): Promise<Outcome[]> {
    const random = randomFrom(seed);
    const point = POINTS[seed % POINTS.length] as Point;
    const transferOf = (name: string, payment: Payment, least: number): Transfer => {
      const graphId = this.#graphs.get(payment) ?? '';
      return new Transfer(this.#target, { payment, graphId, payee: `${seed}-${name}`, amount: least + random(9999) });
    };
    const aimed = PAYMENTS.map((payment) => transferOf(payment, payment, point.approval ? LARGE : 1));
    const bystanders = Array.from({ length: random(MAX_BYSTANDERS + 1) }, (_, index) =>
      transferOf(`bystander-${index}`, random(2) ? 'wire' : 'execute_transfer', random(4) ? 1 : LARGE),
    );

    const lastRequests = await Promise.all(aimed.map((transfer) => this.#bringTo(point, transfer)));
    const underWay = [...lastRequests.map((send) => send?.()), ...bystanders.map((transfer) => transfer.start())];
    const cutOff = Promise.all(underWay.map((request) => request?.catch(unlessCutOff)));
    await sleep(random(MAX_DELAY_MS));
    await this.#killAt(point, aimed);
    await cutOff;
    await this.#target.start();

    return Promise.all([
      ...aimed.map((transfer) => this.#judge(point, transfer)),
      ...bystanders.map((transfer) => this.#judge({ name: 'a bystander' }, transfer)),
    ]);
  }

  /** Starts this many payouts at once, and kills the target three times meanwhile. */
  payouts(count: number): Promise<EndedPayout[]> {
    return new Payouts(this.#target, this.#bank).run(count, 2, async () => {
      await sleep(MAX_DELAY_MS);
      await this.#target.stop('SIGKILL');
      await this.#target.start();
    });
  }

  /** Brings a transfer to the point. Returns the request, if any, that should race with the kill. */
  async #bringTo({ hold, approval }: Point, transfer: Transfer): Promise<(() => Promise<void>) | undefined> {
    if (!hold && !approval) return () => transfer.start();
    const { payment, payee } = transfer.order;
    if (hold) await this.#bank.hold({ operation: payment, beneficiary: payee, ...hold });
    await transfer.start();
    if (hold) return void (await this.#bank.reached(payee));
    const waiting = await transfer.untilIdle();
    return approval === 'answering' ? () => transfer.approve(waiting) : undefined;
  }

  async #killAt({ hold }: Point, aimed: Transfer[]): Promise<void> {
    const release = (lose: boolean): Promise<unknown> =>
      Promise.all(aimed.map(({ order }) => this.#bank.release(order.payee, lose)));
    const unblock = hold?.fate === 'answered' ? this.#target.blockWrites() : undefined;
    if (unblock) await release(false).then(() => sleep(MAX_DELAY_MS));
    await this.#target.stop('SIGKILL');
    unblock?.();
    if (hold?.fate === 'lost') await release(true);
  }

  async #judge({ name, hold, ends }: Point, transfer: Transfer): Promise<Outcome> {
    const { payment, payee } = transfer.order;
    const run = await transfer.finish();
    if (hold?.fate === 'late') await this.#bank.release(payee);
    const debits = await transfer.audit(this.#bank, run);
    if (ends)
      assert.deepEqual(
        [run.status, debits],
        ends[payment],
        `Killed ${name}, ${payment} is ${run.status} with ${debits} debits.`,
      );
    return { point: name, payment, status: run.status, debits };
  }
}
