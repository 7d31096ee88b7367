import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunView, SavedGraph, Status } from '@interlock/shared';
import { type Bank, PAYMENTS, type Payment, transferBy } from '@interlock/test-support/bank';
import type { Hold } from '@interlock/test-support/bank-server';
import type { Cluster } from './cluster.ts';
import { type EndedPayout, Payouts } from './payouts.ts';
import { post, Transfer, until } from './transfer.ts';

export interface Ended {
  /** The fault that was injected during this transfer's payment, or an empty string. */
  fault: string;
  payment: Payment;
  status: Status;
  debits: number;
}

const WORKERS = 3;
const WORKER_FLAGS = ['--calls', '16', '--take-over-after', '10'];
const CLIENTS = 40;
const BANK_MS = 50;
const DOWN_MS = 2000;
/** The transfer graph asks a reviewer above 50,000. */
const [SMALL, REVIEWED] = [500, 75_000];

/**
 * Runs transfers from many clients while workers are killed or frozen and PostgreSQL crashes. Throws if a guarantee
 * breaks.
 */
export class Faults {
  readonly #cluster: Cluster;
  readonly #bank: Bank;
  readonly #graphIds = new Map<Payment, string>();
  readonly #ended: Ended[] = [];
  #paidOut = 0;

  constructor(cluster: Cluster, bank: Bank) {
    this.#cluster = cluster;
    this.#bank = bank;
  }

  /** The clients send `transfers` transfers. Each fault hits one more, while the bank is holding its payment. */
  async run(transfers: number): Promise<Ended[]> {
    await this.#prepare();
    const faults = [
      () => this.#kill('execute_transfer'),
      () => this.#freeze('execute_transfer'),
      () => this.#crashDatabase('wire'),
      () => this.#freeze('wire'),
      () => this.#kill('wire'),
    ];
    const finished: [Transfer, RunView][] = [];
    let [next, faultsDone] = [0, 0];
    const share = (count: number): number => Math.ceil((transfers * count) / faults.length);
    const client = async (): Promise<void> => {
      while (next < transfers) {
        const index = next++;
        // Clients keep some transfers back for each fault, so that all five faults happen under load.
        await until('the next fault', async () => index < share(faultsDone + 1));
        const transfer = this.#order(
          index % 2 ? 'wire' : 'execute_transfer',
          `payee ${index}`,
          index % 5 ? SMALL + index : REVIEWED,
        );
        finished.push([transfer, await transfer.finish()]);
      }
    };
    const breakThings = async (): Promise<void> => {
      for (const fault of faults) {
        await until('transfers', async () => finished.length >= Math.floor(share(faultsDone + 0.3)) - 1);
        await fault();
        faultsDone++;
      }
    };
    await Promise.all([breakThings(), ...Array.from({ length: CLIENTS }, client)]);

    // The audit comes last, because a frozen worker may still send its call after the run has ended.
    for (const [transfer, run] of finished) await this.#audit('', transfer, run);
    await this.#balance();
    return this.#ended;
  }

  /** Starts this many payouts at once, and kills a worker three times meanwhile. It follows `run`, whose workers it uses. */
  payouts(count: number): Promise<EndedPayout[]> {
    return new Payouts(this.#cluster, this.#bank).run(count, 2, async (runId) => {
      await this.#cluster.stopWorker(await this.#cluster.workerOf(runId), 'SIGKILL');
      await this.#cluster.addWorker(WORKER_FLAGS);
    });
  }

  async #prepare(): Promise<void> {
    await Promise.all(Array.from({ length: WORKERS }, () => this.#cluster.addWorker(WORKER_FLAGS)));
    await this.#bank.slowDown(BANK_MS);
    for (const payment of PAYMENTS) {
      const { id } = await post<SavedGraph>(this.#cluster, '/graphs', { document: transferBy(payment) });
      this.#graphIds.set(payment, id);
    }
  }

  #order(payment: Payment, payee: string, amount: number): Transfer {
    return new Transfer(this.#cluster, { payment, payee, amount, graphId: this.#graphIds.get(payment) ?? '' });
  }

  /** Starts a transfer, and returns it once the bank is holding its payment. */
  async #held(fault: string, payment: Payment, when: Hold['when']): Promise<Transfer> {
    const transfer = this.#order(payment, `${fault} ${payment}`, SMALL);
    const beneficiary = transfer.order.payee;
    await this.#bank.hold({ operation: payment, beneficiary, when });
    await transfer.start();
    await this.#bank.reached(beneficiary);
    return transfer;
  }

  /** Kills a worker between the debit and the bank's reply. A new worker with another id replaces it. */
  async #kill(payment: Payment): Promise<void> {
    const transfer = await this.#held('killed', payment, 'after');
    await this.#cluster.stopWorker(await this.#cluster.workerOf(transfer.runId ?? ''), 'SIGKILL');
    await this.#bank.release(transfer.order.payee, true);
    const [run] = await Promise.all([transfer.finish(), this.#cluster.addWorker(WORKER_FLAGS)]);
    await this.#audit('worker killed', transfer, run, payment === 'wire' ? 'unknown' : 'succeeded');
  }

  /**
   * Freezes a worker during a payment. It wakes after other workers have ended the run, and then sees a successful
   * reply.
   */
  async #freeze(payment: Payment): Promise<void> {
    const transfer = await this.#held('frozen', payment, 'before');
    const { pid } = await this.#cluster.workerOf(transfer.runId ?? '');
    process.kill(pid, 'SIGSTOP');
    await this.#bank.release(transfer.order.payee);
    const run = await transfer.finish();
    process.kill(pid, 'SIGCONT');
    const woken = 'select from interlock_runs.workers where position($1 in id) > 0';
    await until(
      'the frozen worker to be heard again',
      async () => (await this.#cluster.query(woken, `-${pid}-`)).length > 0,
    );
    assert.deepEqual(await transfer.finish(), run, 'A frozen worker changed a run that had ended.');
    await this.#audit('worker frozen', transfer, run, payment === 'wire' ? 'unknown' : 'succeeded');
  }

  /** Crashes PostgreSQL just before the bank replies. The worker stays alive, so it must store the outcome later. */
  async #crashDatabase(payment: Payment): Promise<void> {
    const transfer = await this.#held('crashed', payment, 'after');
    await this.#cluster.postgres.crash();
    await this.#bank.release(transfer.order.payee);
    await sleep(DOWN_MS);
    await this.#cluster.postgres.start();
    await this.#audit('PostgreSQL crashed', transfer, await transfer.finish(), 'succeeded');
  }

  async #audit(fault: string, transfer: Transfer, run: RunView, expected?: Status): Promise<void> {
    const { payment, amount } = transfer.order;
    const debits = await transfer.audit(this.#bank, run);
    if (expected)
      assert.deepEqual(
        [run.status, debits],
        [expected, 1],
        `${fault}: ${payment} is ${run.status}, with ${debits} debits.`,
      );
    this.#paidOut += debits * amount;
    this.#ended.push({ fault, payment, status: run.status, debits });
  }

  /**
   * Checks that the bank paid exactly what the runs account for, and that the store has no other run and no work left.
   */
  async #balance(): Promise<void> {
    const { debits, paidOut } = await this.#bank.books();
    assert.deepEqual([debits, paidOut], [this.#ended.filter((one) => one.debits > 0).length, this.#paidOut]);
    const counts = await this.#cluster.query(
      `select (select count(*) from interlock_runs.runs)::int as runs, (select count(*) from interlock_runs.tasks)::int as tasks,
         (select count(*) from interlock_runs.secrets)::int as secrets`,
    );
    assert.deepEqual(counts, [{ runs: this.#ended.length, tasks: 0, secrets: 0 }]);
  }
}
