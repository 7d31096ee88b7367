import { openDatabase } from '@interlock/runtime/database';
import type { SandboxFault } from '@interlock/shared';
import { type Generated, type Kysely, sql } from 'kysely';

interface Tables {
  /** One row for each movement of money. The opening deposit has no `key`. */
  journal: { id: number; key: string | null; party: string; amount: number; at: number };
  /** Two rows for each in the journal, which add up to nothing. An account's balance is the sum of its rows. */
  entries: { journal_id: number; account: string; amount: number };
  codes: { id: Generated<number>; payee: string; code: string; expires_at: number; tries_left: number };
  messages: { id: Generated<number>; key: string; text: string; code: string | null; at: number };
  faults: { operation: string; fault: SandboxFault };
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
      await sql`rollback`.execute(connection);
      throw error;
    }
  });
}
