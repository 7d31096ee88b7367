import { type Caller, type IssuedKey, PERMISSIONS } from '@interlock/shared';
import { temporaryDirectory } from '@interlock/test-support/files';
import { expect } from 'vitest';
import type { RunningServer, ServeOptions } from '../main.ts';
import { AccountStore } from '../modules/accounts/store.ts';
import { AuditLog } from '../modules/audit/store.ts';
import { LOCAL_CALLER } from '../platform/access/caller.ts';
import { Client, testServer } from './server.ts';
import { testDatabase } from './storage.ts';

export const PASSWORD = 'a password for tests';
export const emailOf = (name: string): string => `${name}@example.com`;

/** A client with credentials. `id` is the person's or the key's. */
export type Account = Client & { id: string };

export interface Team {
  server: RunningServer;
  dataDir: string;
  nobody: Client;
  /** A person named `admin`, who has every built-in role. */
  admin: Account;
  /** The admin adds this person, who then signs in. */
  person(name: string, roles: string[]): Promise<Account>;
  /** The admin makes a key. */
  service(name: string, roles: string[]): Promise<Account>;
}

export async function signIn(url: string, name: string, password = PASSWORD): Promise<Account> {
  const { status, headers, body } = await new Client(url).send<Caller>('POST /sign-in', {
    email: emailOf(name),
    password,
  });
  expect(status).toBe(200);
  const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return Object.assign(new Client(url, { Cookie: cookies.join('; ') }), { id: body.id });
}

/** Starts a real server with accounts, and closes it when the test ends. */
export async function testTeam(options: Partial<ServeOptions> = {}): Promise<Team> {
  const dataDir = options.dataDir ?? temporaryDirectory();
  const accountOf = (name: string, roles: string[]) => ({ name, email: emailOf(name), password: PASSWORD, roles });
  const database = await testDatabase(dataDir);
  await new AccountStore(database, new AuditLog(database)).addPerson(
    accountOf('admin', [...PERMISSIONS]),
    LOCAL_CALLER,
  );

  const { api: nobody, server } = await testServer({ auth: true, ...options, dataDir });
  const admin = await signIn(server.url, 'admin');
  return {
    server,
    dataDir,
    nobody,
    admin,
    async person(name, roles) {
      await admin.send('POST /people', accountOf(name, roles));
      return signIn(server.url, name);
    },
    async service(name, roles) {
      const { id, key } = (await admin.send<IssuedKey>('POST /keys', { name, roles })).body;
      return Object.assign(new Client(server.url, { Authorization: `Bearer ${key}` }), { id });
    },
  };
}
