// @ts-check
// The graph's tools, as plain functions. They stand in for a bank, with a ledger in a file: put your own calls here.
import { randomInt } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { empty, refused } from 'interlock';

const LEDGER = 'data/ledger.jsonl';
const OPENING_BALANCE = 150_000;
const PAYEES = ['Priya', 'Rahul'];

/** @type {{ key: string, reference: string, amount: number, beneficiary: string }[]} */
const debits = (existsSync(LEDGER) ? readFileSync(LEDGER, 'utf8') : '')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));

/** @type {Map<string, string>} Payee → the one-time code that was last sent. */
const codes = new Map();

/** @returns {number} */
const balance = () => debits.reduce((left, { amount }) => left - amount, OPENING_BALANCE);

/** @type {(key: string) => { reference: string } | undefined} */
function receiptFor(key) {
  const debit = debits.find((each) => each.key === key);
  return debit && { reference: debit.reference };
}

/** @type {import('./funds-transfer.js').Tools} `npm run types` writes these types. */
export const tools = {
  parse_transfer({ message }) {
    const [, amount, beneficiary] = /^Send ₹?([1-9][\d,]*) to (\p{L}+)$/u.exec(message) ?? [];
    return amount && beneficiary ? { amount: Number(amount.replaceAll(',', '')), beneficiary } : empty();
  },
  check_balance: () => ({ balance: balance() }),
  fraud_score: ({ amount }) => ({ risk: amount < 50_000 ? 'low' : 'high' }),
  check_payee: ({ beneficiary }) => ({ known: PAYEES.includes(beneficiary) }),
  send_otp({ beneficiary }) {
    codes.set(beneficiary, String(randomInt(100_000, 1_000_000)));
    console.log(`To the customer: your code is ${codes.get(beneficiary)}`);
  },
  verify_otp({ beneficiary, code }) {
    if (codes.get(beneficiary) !== code) return refused('That is not the code.');
    codes.delete(beneficiary);
  },
  // After a timeout or a crash this is called again with the same key, and must then move no more money.
  execute_transfer({ amount, beneficiary }, { key }) {
    const earlier = receiptFor(key);
    if (earlier) return earlier;
    if (amount > balance()) return refused('The balance is too low.');
    const debit = { key, reference: `TXN-${debits.length + 1}`, amount, beneficiary };
    appendFileSync(LEDGER, `${JSON.stringify(debit)}\n`, { flush: true });
    debits.push(debit);
    return { reference: debit.reference };
  },
  find_transfer: ({ key }) => receiptFor(key) ?? empty(),
  notify: ({ text }) => console.log(`To the customer: ${text}`),
};
