import type { Generated } from 'kysely';

/** better-auth's own columns. It keeps a date as ISO text, and a boolean as 0 or 1. */
interface Dated {
  id: string;
  createdAt: string;
  updatedAt: string;
}

export interface AccountTables {
  /** Nobody is deleted, since runs and the audit log refer to them. `roles` is a JSON list. */
  people: Dated & { name: string; email: string; emailVerified: number; roles: string; disabled: Generated<number> };
  passwords: Dated & { userId: string; accountId: string; providerId: string; password: string };
  sessions: Dated & { userId: string; expiresAt: string };
  api_keys: {
    id: string;
    name: string;
    prefix: string;
    hash: string;
    roles: string;
    made_by: string;
    made_at: number;
    revoked_at: number | null;
  };
  /** Attempts at a password that have failed, or are being checked. */
  password_attempts: { email: string; address: string; at: number };
  account_settings: { name: string; value: string };
  /** Answers that are on their way into a run, and not yet in the audit log. */
  unlogged_answers: { id: string; run_id: string; interrupt_id: string };
}

/** The first four tables are better-auth's, with the columns that it checks for when it starts. */
export const ACCOUNTS_MIGRATION = `
  create table people (
    id text primary key,
    name text not null,
    email text not null unique,
    "emailVerified" integer not null,
    image text,
    "createdAt" text not null,
    "updatedAt" text not null,
    roles text not null default '[]',
    disabled integer not null default 0
  );
  create table passwords (
    id text primary key,
    "userId" text not null unique references people (id),
    "accountId" text not null,
    "providerId" text not null,
    password text,
    "accessToken" text,
    "refreshToken" text,
    "idToken" text,
    "accessTokenExpiresAt" text,
    "refreshTokenExpiresAt" text,
    scope text,
    "createdAt" text not null,
    "updatedAt" text not null
  );
  create table sessions (
    id text primary key,
    "userId" text not null references people (id),
    token text not null unique,
    "expiresAt" text not null,
    "ipAddress" text,
    "userAgent" text,
    "createdAt" text not null,
    "updatedAt" text not null
  );
  create index sessions_by_person on sessions ("userId");
  create table verifications (
    id text primary key,
    identifier text not null,
    value text not null,
    "expiresAt" text not null,
    "createdAt" text not null,
    "updatedAt" text not null
  );
  create table api_keys (
    id text primary key,
    name text not null,
    prefix text not null,
    hash text not null unique,
    roles text not null,
    made_by text not null references people (id),
    made_at integer not null,
    revoked_at integer
  );
  create table password_attempts (email text not null, address text not null, at integer not null);
  create index password_attempts_by_email on password_attempts (email);
  create index password_attempts_by_address on password_attempts (address);
  create index password_attempts_by_time on password_attempts (at);
  create table account_settings (name text primary key, value text not null);
  create table unlogged_answers (id text primary key, run_id text not null, interrupt_id text not null)`;
