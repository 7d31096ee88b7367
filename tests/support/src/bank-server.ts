// This is a bank for crash tests. It runs in its own process, which `bank.ts` controls, and exits when stdin closes.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Debit {
  reference: string;
  beneficiary: string;
  amount: number;
  key: string;
}

/** Pauses the first request to `operation` for `beneficiary`, either `before` or `after` it takes effect. */
export interface Hold {
  operation: string;
  beneficiary: string;
  when: 'before' | 'after';
}

/** What the bank has seen of one payee. `requests` counts the requests to pay, including those that moved no money. */
export interface Statement {
  debits: Debit[];
  requests: number;
  /** The funds that were set aside for the payee, once for each key. */
  funds: HeldFunds[];
}

interface HeldFunds {
  beneficiary: string;
  isReleased: boolean;
}

/** The bank's totals, and the largest number of requests that it handled at once. */
export interface Books {
  debits: number;
  paidOut: number;
  busiest: number;
}

type Reply = [status: number, body?: unknown];
type Args = Hold & Debit & { message: string; funds: string; lose: boolean; ms: number };

/** A promise that is resolved from outside. */
class Signal<Value> {
  give = (_value: Value): void => undefined;
  readonly given = new Promise<Value>((resolve) => {
    this.give = resolve;
  });
}

const ledger: Debit[] = [];
const funds = new Map<string, HeldFunds>();
const requests = new Map<string, number>();
const keysUnderWay = new Set<string>();
const holds = new Map<string, Hold & { taken: boolean; reached: Signal<void>; lose: Signal<boolean> }>();

const load = { delayMs: 0, underWay: 0, busiest: 0 };

const byKey = (key: string): Debit | undefined => ledger.find((debit) => debit.key === key);
const receipt = (found?: Debit): Reply => (found ? [200, { reference: found.reference }] : [204]);

function debit({ beneficiary, amount }: Args, key: string): Debit {
  const made = { reference: `TXN-${ledger.length + 1} to ${beneficiary}`, beneficiary, amount, key };
  ledger.push(made);
  return made;
}

/** The bank has the transfer graph's operations, and `wire`, which ignores its idempotency key and pays every time. */
const OPERATIONS: Record<string, (args: Args, key: string) => Reply> = {
  parse_transfer({ message }) {
    const [, amount, beneficiary] = /(\d+) to (.+)/.exec(message) ?? [];
    return [200, { amount: Number(amount), beneficiary }];
  },
  check_balance: () => [200, { balance: 1_000_000 }],
  fraud_score: () => [200, { risk: 'low' }],
  check_payee: ({ beneficiary }) => [200, { known: !beneficiary.startsWith('new') }],
  send_otp: () => [200, {}],
  verify_otp: () => [200, {}],
  execute_transfer: (args, key) => receipt(byKey(key) ?? debit(args, key)),
  wire: (args, key) => receipt(debit(args, key)),
  find_transfer: ({ key }) => receipt(byKey(key)),
  hold_funds({ beneficiary }, key) {
    if (!funds.has(key)) funds.set(key, { beneficiary, isReleased: false });
    return [200, { funds: key }];
  },
  release_funds(args) {
    const held = funds.get(args.funds);
    if (held) held.isReleased = true;
    return held ? [200, {}] : [404];
  },
  notify: () => [200, {}],
};

const CONTROLS: Record<string, (args: Args) => unknown> = {
  hold: (hold) => holds.set(hold.beneficiary, { ...hold, taken: false, reached: new Signal(), lose: new Signal() }),
  reached: ({ beneficiary }) => holds.get(beneficiary)?.reached.given,
  release({ beneficiary, lose }) {
    holds.get(beneficiary)?.lose.give(lose);
    holds.delete(beneficiary);
  },
  slowDown({ ms }) {
    load.delayMs = ms;
  },
  books: (): Books => ({
    debits: ledger.length,
    paidOut: ledger.reduce((sum, { amount }) => sum + amount, 0),
    busiest: load.busiest,
  }),
  statement: ({ beneficiary }): Statement => ({
    debits: ledger.filter((made) => made.beneficiary === beneficiary),
    requests: requests.get(beneficiary) ?? 0,
    funds: [...funds.values()].filter((held) => held.beneficiary === beneficiary),
  }),
};

/** Waits if the request is to be held here, and returns whether it should then be dropped. */
async function lostAt(when: Hold['when'], operation: string, body: string): Promise<boolean> {
  for (const hold of holds.values()) {
    if (hold.taken || hold.when !== when || hold.operation !== operation) continue;
    if (!body.includes(`${hold.beneficiary}"`)) continue;
    hold.taken = true;
    hold.reached.give();
    return hold.lose.given;
  }
  return false;
}

async function operate(name: string, body: string, key: string): Promise<Reply> {
  const operation = OPERATIONS[name];
  if (!operation) return [404];
  const args: Args = JSON.parse(body);
  const keyed = name === 'execute_transfer';
  if (keyed || name === 'wire') requests.set(args.beneficiary, (requests.get(args.beneficiary) ?? 0) + 1);
  if (keyed && keysUnderWay.has(key)) return [409, 'A request with this key is under way.'];

  if (keyed) keysUnderWay.add(key);
  const lost = await lostAt('before', name, body);
  keysUnderWay.delete(key);
  if (lost) return [504];
  const reply = operation(args, key);
  return (await lostAt('after', name, body)) ? [504] : reply;
}

async function afterDelay(work: () => Promise<Reply>): Promise<Reply> {
  load.busiest = Math.max(load.busiest, ++load.underWay);
  if (load.delayMs > 0) await sleep(load.delayMs);
  load.underWay--;
  return work();
}

const server = createServer(async (request, response) => {
  // A request whose sender is killed halfway through is ignored.
  const body = await text(request).catch(() => undefined);
  if (!body) return response.end();
  const [, name = '', control = ''] = (request.url ?? '').split('/');
  const [status, reply]: Reply =
    name === 'control'
      ? [200, (await CONTROLS[control]?.(JSON.parse(body))) ?? {}]
      : await afterDelay(() => operate(name, body, String(request.headers['idempotency-key'])));
  return response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
});
// Idle connections stay open. Closing one just as it is reused would be a fault that no test asked for.
server.keepAliveTimeout = 0;
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
process.stdin.on('close', () => process.exit()).resume();
