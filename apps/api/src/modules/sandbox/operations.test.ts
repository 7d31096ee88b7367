import { empty, refused } from '@interlock/runtime';
import { SANDBOX_SCHEMA, type Sandbox, sandboxOn } from '@interlock/sandbox';
import { temporaryDirectory } from '@interlock/test-support/files';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { testStorage } from '../../testing/storage.ts';

let directory: string;
let sandbox: Sandbox;
let keys = 0;
const call = (operation, args = {}, key = `key-${keys++}`, bank = sandbox) =>
  bank.connection[operation](args, { key, signal: new AbortController().signal });
const inbox = async () => (await sandbox.view()).messages.map(({ text }) => text);

async function open() {
  return sandboxOn(await (await testStorage(directory)).open(SANDBOX_SCHEMA));
}

beforeEach(async () => {
  // Still Wednesday in UTC, and already Thursday 7 January in India.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-06T19:00:00Z') });
  directory = temporaryDirectory();
  sandbox = await open();
});
afterEach(() => vi.useRealTimers());

describe('appointments', () => {
  const SLOT = { day: 'Monday 11 January', time: '10:00' };
  const ALL = ['10:00', '11:00', '14:00', '16:00'];
  const monday = async () => (await call('find_slots', { when: 'Monday' })).times;
  const notHeld = refused('That slot is no longer held.');

  test.each([
    ['I would like to see an adviser', 'Friday 8 January', ALL],
    ['tomorrow morning', 'Friday 8 January', ['10:00', '11:00']],
    ['Tuesday afternoon', 'Tuesday 12 January', ['14:00', '16:00']],
    ['thurs at 2', 'Thursday 14 January', ['14:00']],
    ['Wed 4pm', 'Wednesday 13 January', ['16:00']],
    ['11 January', 'Monday 11 January', ALL],
    ['Jan 12th, 11.00 am', 'Tuesday 12 January', ['11:00']],
    ['Monday 11 January 16:00', 'Monday 11 January', ['16:00']],
    ['To talk about money', 'Friday 8 January', ALL],
    ['not Friday', 'Monday 11 January', ALL],
    ['Any day but Friday or Monday, please.', 'Tuesday 12 January', ALL],
    ['I can’t do tomorrow', 'Monday 11 January', ALL],
    ['not Friday morning', 'Friday 8 January', ['14:00', '16:00']],
    ['Monday, but not before 2', 'Monday 11 January', ['14:00', '16:00']],
    ['No, Tuesday after 2pm', 'Tuesday 12 January', ['16:00']],
    ['Sunday or Tuesday at 2', 'Tuesday 12 January', ['14:00']],
    ['Monday at 10 or 4 in the afternoon', 'Monday 11 January', ['10:00', '16:00']],
    ['Book me for 2 pm', 'Friday 8 January', ['14:00']],
  ])('%j finds %s', async (when, day, times) => {
    expect(await call('find_slots', { when })).toEqual({ day, times });
  });

  test.each(['Sunday', 'today', 'the day after tomorrow', '1 January', 'Monday 10:30', '10 pm', 'Friday evening'])(
    '%j finds nothing',
    async (when) => expect(await call('find_slots', { when })).toEqual(empty('Nothing is free then.')),
  );

  test.each([
    '2 people',
    'for 2',
    'in 2 days',
    'Wednesday is bad for me',
    'Wednesday doesn’t work',
    'Wednesday is not good',
    'no Wednesday',
    'not Wednesday, 2 pm',
    'Wednesday? Not Thursday but Friday',
    'Monday Tuesday',
    'the 12th',
    '12/1',
    'not now',
    `Monday ${'please '.repeat(50)}`,
  ])('%j is not understood', async (when) => {
    expect(await call('find_slots', { when })).toEqual(empty(expect.stringContaining('did not understand')));
  });

  test('a slot that was declined is offered again only when it is asked for', async () => {
    const find = (when) => call('find_slots', { when, day: SLOT.day, declined: [`${SLOT.day} at 10:00`] });
    expect(await find('any time')).toEqual({ day: SLOT.day, times: ALL.slice(1) });
    expect(await find('10')).toEqual({ day: SLOT.day, times: ['10:00'] });
  });

  test('a time alone keeps to the day that was offered', async () => {
    expect(await call('find_slots', { when: '11', day: SLOT.day })).toEqual({ day: SLOT.day, times: ['11:00'] });
    expect(await call('find_slots', { when: 'Friday', day: SLOT.day })).toMatchObject({ day: 'Friday 8 January' });
  });

  test('a slot is held once per key, and by one caller only', async () => {
    const held = await call('hold_slot', SLOT, 'a');
    expect(await call('hold_slot', SLOT, 'a')).toEqual(held);
    expect(await call('hold_slot', SLOT, 'b', await open())).toEqual(
      refused('Someone else has just taken Monday 11 January at 10:00.'),
    );
    expect(await call('hold_slot', { ...SLOT, time: '11:00' }, 'a')).toEqual(refused(expect.any(String)));
    expect(await call('hold_slot', { ...SLOT, time: '03:00' })).toEqual(refused(expect.any(String)));
    expect(await monday()).toEqual(ALL.slice(1));
  });

  test.each([
    ['expired', () => vi.advanceTimersByTime(300_000)],
    ['released', (held) => call('release_hold', held)],
    ['reset', () => sandbox.reset()],
  ])('a hold that is %s frees its slot and cannot be confirmed', async (_, end) => {
    const held = await call('hold_slot', SLOT);
    await end(held);
    expect(await monday()).toEqual(ALL);
    expect(await call('hold_slot', SLOT)).toHaveProperty('hold');
    expect(await call('confirm_booking', held)).toEqual(notHeld);
  });

  test('confirming twice books once, and a booking neither expires nor is released', async () => {
    const held = await call('hold_slot', SLOT);
    expect(await call('find_booking', held)).toEqual(empty('This hold was not booked.'));
    const booking = await call('confirm_booking', held);
    vi.advanceTimersByTime(600_000);
    expect(await call('confirm_booking', held)).toEqual(booking);
    expect(await call('release_hold', held)).toEqual(refused(expect.any(String)));
    expect(await call('find_booking', held)).toEqual(booking);
    expect(await monday()).toEqual(ALL.slice(1));
    expect(await inbox()).toEqual([
      `Your appointment is on Monday 11 January at 10:00 IST. Reference: ${booking.reference}.`,
    ]);
  });
});

describe('support', () => {
  test('the card is blocked once, until a reset', async () => {
    const card = await call('active_card');
    expect(await call('block_card', { ending: '0000' })).toEqual(refused('No card on this account ends in 0000.'));
    expect(await call('block_card', card, 'a')).toEqual({ reference: 'BLK-0001' });
    expect(await call('block_card', card, 'a')).toEqual({ reference: 'BLK-0001' });
    expect(await call('block_card', card, 'b')).toEqual(refused('This card is already blocked.'));
    expect(await call('find_block', { key: 'a' })).toEqual({ reference: 'BLK-0001' });
    expect(await call('find_block', { key: 'b' })).toEqual(empty(expect.any(String)));
    expect(await call('active_card')).toEqual(empty(expect.any(String)));
    await sandbox.reset();
    expect(await call('active_card')).toEqual({ ending: '4821' });
  });

  test('a ticket is opened once per key', async () => {
    for (const key of ['a', 'a', 'b']) await call('open_ticket', { summary: 'Help' }, key);
    expect(await inbox()).toEqual(['We have opened ticket TKT-0001: Help', 'We have opened ticket TKT-0002: Help']);
    await sandbox.reset();
    expect(await call('open_ticket', { summary: 'Help' })).toEqual({ ticket: 'TKT-0001' });
  });

  test.each([
    ['Is there a fee for transfers?', 'Transfer fees'],
    ['When is the branch open?', 'Opening hours'],
    ['Can I use my card abroad?', 'Using a card abroad'],
    ['"interest" AND (savings*', 'Interest on savings'],
  ])('the help for %j is %j, once, however often the bank is opened or reset', async (query, heading) => {
    await open();
    await sandbox.reset();
    const headings = (await call('search_help', { query })).passages.map((passage) => passage.heading);
    expect(headings.lastIndexOf(heading)).toBe(0);
  });

  test.each(['Who won the cricket?', 'what is the', ''])('there is no help for %j', async (query) => {
    expect(await call('search_help', { query })).toEqual(empty('No help article matches.'));
  });
});
