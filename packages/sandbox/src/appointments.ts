import { randomBytes } from 'node:crypto';
import { empty, type PortReply, refused } from '@interlock/runtime';
import { openDays, TIMES } from './calendar.ts';
import type { Bank, Hold } from './database.ts';
import { deliver } from './inbox.ts';
import { readWish } from './read-wish.ts';

const HOLD_MS = 5 * 60_000;

const holdsSlot = ({ booked, expires_at }: Hold): boolean => booked === 1 || expires_at > Date.now();
const bookingOf = ({ id }: Hold): { reference: string } => ({ reference: id.replace('HOLD', 'APT') });

function holdWith(bank: Bank, column: 'id' | 'key', value: string): Promise<Hold | undefined> {
  return bank.selectFrom('holds').selectAll().where(column, '=', value).executeTakeFirst();
}

async function freeTimes(bank: Bank, date: string): Promise<string[]> {
  const taken = (await bank.selectFrom('holds').selectAll().where('date', '=', date).execute()).filter(holdsSlot);
  return TIMES.filter((time) => !taken.some((hold) => hold.time === time));
}

/**
 * Finds the first day with a free time that suits `when`, trying `preferred` first. A slot that the customer has
 * `declined` is left out, unless it is the only time that they ask for on its day.
 */
export async function findSlots(
  bank: Bank,
  when: string,
  preferred?: string,
  declined: string[] = [],
): Promise<{ day: string; times: string[] } | PortReply> {
  const suits = readWish(when);
  if (!suits) return empty('Sorry, I did not understand that. Name a day or a time, such as “Tuesday at 2”.');
  for (const day of [...openDays().filter(({ name }) => name === preferred), ...openDays()]) {
    const wanted = TIMES.filter((time) => suits(day, time));
    const times = (await freeTimes(bank, day.date)).filter(
      (time) => wanted.includes(time) && (wanted.length === 1 || !declined.includes(`${day.name} at ${time}`)),
    );
    if (times.length > 0) return { day: day.name, times };
  }
  return empty('Nothing is free then.');
}

export async function holdSlot(
  bank: Bank,
  key: string,
  day: string,
  time: string,
): Promise<{ hold: string } | PortReply> {
  const earlier = await holdWith(bank, 'key', key);
  if (earlier) {
    const same = earlier.day === day && earlier.time === time;
    return same ? { hold: earlier.id } : refused('This idempotency key was used for another slot.');
  }
  const date = openDays().find(({ name }) => name === day)?.date;
  if (!date || !TIMES.includes(time)) return refused(`The branch has no slot on ${day} at ${time}.`);
  if (!(await freeTimes(bank, date)).includes(time)) return refused(`Someone else has just taken ${day} at ${time}.`);
  // The id is not a row number, because a run that waited through a reset could then confirm a later run's hold.
  const id = `HOLD-${randomBytes(4).toString('hex').toUpperCase()}`;
  await bank
    .insertInto('holds')
    .values({ id, key, date, day, time, expires_at: Date.now() + HOLD_MS, booked: 0 })
    .execute();
  return { hold: id };
}

/** Books a held slot. A hold is booked only once, whatever the idempotency key. */
export async function confirmBooking(bank: Bank, id: string): Promise<{ reference: string } | PortReply> {
  const hold = await holdWith(bank, 'id', id);
  if (!hold || !holdsSlot(hold)) return refused('That slot is no longer held.');
  const booking = bookingOf(hold);
  await bank.updateTable('holds').set({ booked: 1 }).where('id', '=', id).execute();
  await deliver(bank, id, `Your appointment is on ${hold.day} at ${hold.time} IST. Reference: ${booking.reference}.`);
  return booking;
}

export async function findBooking(bank: Bank, id: string): Promise<{ reference: string } | undefined> {
  const hold = await holdWith(bank, 'id', id);
  return hold?.booked ? bookingOf(hold) : undefined;
}

export async function releaseHold(bank: Bank, id: string): Promise<object | PortReply> {
  if (await findBooking(bank, id)) return refused('That slot is booked, so it is not released.');
  await bank.updateTable('holds').set({ expires_at: 0 }).where('id', '=', id).execute();
  return {};
}
