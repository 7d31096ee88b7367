import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { type App, setUpApp } from './harness.ts';
import { interlockCommand } from './server.ts';

export const PASSWORD = 'a password for tests';
export const emailOf = (name: string): string => `${name}@example.com`;

/** An app with accounts. Its `api` calls as `admin`, who has every built-in role. */
export interface Team extends App {
  addPerson(name: string, roles: string[]): Promise<{ id: string }>;
  /** Returns an `api` that calls as a service would, with a key that `admin` makes. */
  addService(name: string, roles: string[]): Promise<App['api']>;
  /** Opens a page and signs in. */
  openAs(name: string, path?: string, options?: BrowserContextOptions): Promise<Page>;
}

export async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  const form = page.getByRole('dialog', { name: /^Sign in/ });
  await form.getByLabel('Email').fill(emailOf(name));
  await form.getByLabel('Password').fill(password);
  await form.getByRole('button', { name: 'Sign in' }).click();
  await form.waitFor({ state: 'detached' });
}

/** `setUpApp` for a server with accounts, whose first admin is made by the command. */
export function setUpTeam(serveArgs: string[] = []): Team {
  const dataDir = mkdtempSync(join(tmpdir(), 'interlock-team-'));
  afterAll(() => rmSync(dataDir, { recursive: true, force: true }));
  const app = setUpApp(['--auth', '--data', dataDir, ...serveArgs]);
  let Cookie = '';

  beforeAll(async () => {
    const email = emailOf('admin');
    execFileSync(process.execPath, [...interlockCommand, 'admin', email, '--data', dataDir], {
      input: `${PASSWORD}\n`,
    });
    const body = JSON.stringify({ email, password: PASSWORD });
    const { headers } = await fetch(`${app.url}/api/sign-in`, { method: 'POST', body });
    Cookie = headers.get('Set-Cookie')?.split(';')[0] ?? '';
  });

  function sendWith(credentials: () => Record<string, string>): App['api'] {
    return async (method, path, body) => {
      const headers = { Connection: 'close', ...credentials() };
      const reply = await fetch(`${app.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${method} ${path} gave ${reply.status}: ${text}`);
      return text && JSON.parse(text);
    };
  }
  const api = sendWith(() => ({ Cookie }));

  return Object.assign(app, {
    api,
    addPerson: (name, roles) => api('POST', '/people', { name, email: emailOf(name), password: PASSWORD, roles }),
    async addService(name, roles) {
      const { key } = await api<{ key: string }>('POST', '/keys', { name, roles });
      return sendWith(() => ({ Authorization: `Bearer ${key}` }));
    },
    async openAs(name, path, options) {
      const page = await app.open(path, options);
      await signIn(page, name);
      return page;
    },
  } satisfies Partial<Team>);
}
