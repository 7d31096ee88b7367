import { openDatabase } from '@interlock/runtime/database';
import type { SandboxFault } from '@interlock/shared';
import { type Generated, type Kysely, sql } from 'kysely';

export interface Passage {
  source: string;
  heading: string;
  text: string;
}

/** Keeps its slot until `expires_at`, or for good once `booked`. `day` is `date` in words. */
export interface Hold {
  id: string;
  key: string;
  date: string;
  day: string;
  time: string;
  expires_at: number;
  booked: 0 | 1;
}

interface Tables {
  /** One row for each movement of money. The opening deposit has no `key`. */
  journal: { id: number; key: string | null; party: string; amount: number; at: number };
  /** Two rows for each in the journal, which add up to nothing. An account's balance is the sum of its rows. */
  entries: { journal_id: number; account: string; amount: number };
  codes: { id: Generated<number>; payee: string; code: string; expires_at: number; tries_left: number };
  messages: { id: Generated<number>; key: string; text: string; code: string | null; at: number };
  faults: { operation: string; fault: SandboxFault };
  holds: Hold;
  blocks: { id: Generated<number>; key: string };
  tickets: { id: Generated<number>; key: string; summary: string };
  help: Passage;
}

export type Bank = Kysely<Tables>;

const MIGRATIONS = [
  `create table journal (
     id integer primary key,
     key text unique,
     party text not null,
     amount integer not null check (amount > 0),
     at integer not null
   ) strict;
   create table entries (
     journal_id integer not null references journal,
     account text not null,
     amount integer not null,
     primary key (account, journal_id)
   ) strict;
   create table codes (
     id integer primary key,
     payee text not null,
     code text not null,
     expires_at integer not null,
     tries_left integer not null
   ) strict;
   create table messages (
     id integer primary key autoincrement,
     key text not null unique,
     text text not null,
     code text,
     at integer not null
   ) strict;
   create table faults (operation text primary key, fault text not null) strict`,
  `create table holds (
     id text primary key,
     key text not null unique,
     date text not null,
     day text not null,
     time text not null,
     expires_at integer not null,
     booked integer not null
   ) strict;
   create index holds_by_date on holds (date);
   create unique index one_booking_a_slot on holds (date, time) where booked;
   create table blocks (id integer primary key, key text not null unique) strict;
   create table tickets (id integer primary key, key text not null unique, summary text not null) strict;
   create virtual table help using fts5 (source unindexed, heading, text, tokenize = 'porter unicode61')`,
];

export function openBank(path: string): Promise<Bank> {
  return openDatabase<Tables>(path, MIGRATIONS);
}

/** Takes the write lock before `work` reads anything, so that another process cannot spend the balance it has seen. */
export function atomically<Result>(bank: Bank, work: (bank: Bank) => Promise<Result>): Promise<Result> {
  return bank.connection().execute(async (connection) => {
    await sql`begin immediate`.execute(connection);
    try {
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // On a full disk SQLite has rolled back by itself, and this failure would hide that one.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
