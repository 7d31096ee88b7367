import { empty, error, refused } from '@interlock/runtime';
import type { IncomingEvent, JsonObject } from '@interlock/shared';
import { z } from 'zod';
import { confirmBooking, findBooking, findSlots, holdSlot, releaseHold } from './appointments.ts';
import type { Bank } from './database.ts';
import { searchHelp } from './help.ts';
import { deliver, sendCode, useCode } from './inbox.ts';
import { balanceOf, listTransfers, payeeKey, statement, transfer } from './ledger.ts';
import { parseTransfer } from './parse-transfer.ts';
import { findPayout, holdFunds, releaseFunds, sendPayout } from './payouts.ts';
import { activeCard, blockCard, findBlock, openTicket } from './support.ts';

/** Calls back with an event, which is sent once the operation's transaction has ended. */
export type Send = (event: Omit<IncomingEvent, 'mode'>) => void;

/** An operation of the bank. Each call runs inside one transaction. */
export type Operation = (bank: Bank, args: JsonObject, key: string, send: Send) => Promise<unknown>;

const REGISTERED_PAYEES = ['priya', 'rahul'];
const FRAUDSTER = 'mallory';
const HIGH_RISK_FROM = 50_000;
const STATEMENT_LINES = 5;
const BILLS = ['₹1,800 electricity, due in 3 days', '₹799 broadband, due in 6 days'];

const amount = z.int().min(1);
const beneficiary = z.string().trim().min(1);

/** Validates an operation's arguments. A graph declares its own schema for a tool, so the bank cannot rely on that. */
function operation<Shape extends z.ZodRawShape>(
  shape: Shape,
  perform: (bank: Bank, args: z.infer<z.ZodObject<Shape>>, key: string, send: Send) => unknown,
): Operation {
  const schema = z.object(shape);
  return async (bank, args, key, send) => {
    const parsed = schema.safeParse(args);
    if (parsed.success) return perform(bank, parsed.data, key, send);
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')} (${message})`);
    return error(`The sandbox bank cannot use the argument ${problems.join(' or ')}.`);
  };
}

export const OPERATIONS: Record<string, Operation> = {
  parse_transfer: operation(
    { message: z.string() },
    (_, { message }) => parseTransfer(message) ?? empty('The message does not plainly give one amount and one payee.'),
  ),
  check_balance: operation({}, async (bank) => ({ balance: await balanceOf(bank) })),
  fraud_score: operation({ amount, beneficiary }, (_, args) => {
    if (payeeKey(args.beneficiary) === FRAUDSTER) return { risk: 'fraud' };
    return { risk: args.amount >= HIGH_RISK_FROM ? 'high' : 'low' };
  }),
  check_payee: operation({ beneficiary }, (_, args) => ({
    known: REGISTERED_PAYEES.includes(payeeKey(args.beneficiary)),
  })),
  send_otp: operation({ beneficiary }, async (bank, args, key) => {
    await sendCode(bank, key, args.beneficiary);
    return {};
  }),
  verify_otp: operation({ beneficiary, code: z.string() }, async (bank, args) =>
    (await useCode(bank, args.beneficiary, args.code)) ? {} : refused('The code is wrong, used or expired.'),
  ),
  execute_transfer: operation({ amount, beneficiary }, (bank, args, key) =>
    transfer(bank, key, args.amount, args.beneficiary),
  ),
  find_transfer: operation({ key: z.string() }, async (bank, args) => {
    const [found] = await listTransfers(bank, args.key);
    return found ? { reference: found.reference } : empty('No transfer has this key.');
  }),
  notify: operation({ text: z.string() }, async (bank, { text }, key) => {
    await deliver(bank, key, text);
    return {};
  }),
  recent_transactions: operation({}, async (bank) => ({ items: await statement(bank, STATEMENT_LINES) })),
  upcoming_bills: operation({}, () => ({ items: BILLS })),

  announce_payee: operation({ beneficiary }, async (bank, args, key) => {
    const known = REGISTERED_PAYEES.includes(payeeKey(args.beneficiary));
    if (!known) await deliver(bank, key, `A payout to a new payee, ${args.beneficiary}, has been requested.`);
    return { known };
  }),
  hold_funds: operation({ amount }, (bank, args, key) => holdFunds(bank, key, args.amount)),
  release_funds: operation({ hold: z.string() }, (bank, { hold }) => releaseFunds(bank, hold)),
  find_hold: operation({ key: z.string() }, async (bank, { key }) => {
    const found = await findPayout(bank, 'hold_key', key);
    return found ? { hold: found.hold } : empty('No hold has this key.');
  }),
  send_payout: operation({ hold: z.string(), amount, beneficiary }, async (bank, args, key, send) => {
    const reply = await sendPayout(bank, key, args);
    const { reference, state = '' } = (await findPayout(bank, 'key', key)) ?? {};
    if (reference) send({ name: 'payout_update', key: reference, id: reference, value: { outcome: state } });
    return reply;
  }),
  find_payout: operation({ key: z.string() }, async (bank, { key }) => {
    const found = await findPayout(bank, 'key', key);
    return found ? { reference: found.reference } : empty('No payout has this key.');
  }),

  search_help: operation({ query: z.string() }, (_, { query }) => {
    const passages = searchHelp(query);
    return passages.length > 0 ? { passages } : empty('No help article matches.');
  }),
  active_card: operation({}, async (bank) => (await activeCard(bank)) ?? empty('The card is blocked.')),
  block_card: operation({ ending: z.string() }, (bank, { ending }, key) => blockCard(bank, key, ending)),
  find_block: operation(
    { key: z.string() },
    async (bank, { key }) => (await findBlock(bank, key)) ?? empty('No block has this key.'),
  ),
  open_ticket: operation({ summary: z.string() }, (bank, { summary }, key) => openTicket(bank, key, summary)),

  find_slots: operation(
    { when: z.string(), day: z.string().optional(), declined: z.array(z.string()).optional() },
    (bank, { when, day, declined }) => findSlots(bank, when, day, declined),
  ),
  hold_slot: operation({ day: z.string(), time: z.string() }, (bank, { day, time }, key) =>
    holdSlot(bank, key, day, time),
  ),
  confirm_booking: operation({ hold: z.string() }, (bank, { hold }) => confirmBooking(bank, hold)),
  find_booking: operation(
    { hold: z.string() },
    async (bank, { hold }) => (await findBooking(bank, hold)) ?? empty('This hold was not booked.'),
  ),
  release_hold: operation({ hold: z.string() }, (bank, { hold }) => releaseHold(bank, hold)),
};
