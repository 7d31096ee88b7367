import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from './browsers.ts';
import { type Server, startServer } from './server.ts';

export interface App {
  readonly url: string;
  readonly dataDir: string;
  /** A page in a fresh profile, 1440×900 unless told otherwise. For a second tab: `page.context().newPage()`. */
  open(path?: string, options?: BrowserContextOptions): Promise<Page>;
  /** Calls `/api<path>` and returns the JSON. Throws unless the answer is a 2xx. */
  api<Reply>(method: string, path: string, body?: unknown): Promise<Reply>;
  killServer(): Promise<void>;
  /** Starts the server again, on the same port and data. */
  restartServer(): Promise<void>;
}

/**
 * Call it once at the top of a test file, for a server with an empty data directory and a browser. Pages are closed
 * after each test, and an uncaught error in one of them fails it.
 */
export function setUpApp(serveArgs: string[] = []): App {
  let dataDir: string;
  let server: Server;
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const pageErrors: string[] = [];

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'interlock-e2e-'));
    server = await startServer(dataDir, '0', serveArgs);
    browser = await chromium.launch({ executablePath: findChromium() });
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(pageErrors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.kill();
    await rm(dataDir, { recursive: true, force: true });
  });

  /** Lets open pages finish fetching the editor's code first, as they would have for anyone at work. */
  async function killServer(): Promise<void> {
    for (const page of contexts.flatMap((context) => context.pages())) {
      await page.waitForFunction(
        () => {
          window.dispatchEvent(new Event('focusin'));
          return !document.querySelector('.canvas') || performance.getEntriesByName('the rest is loaded').length > 0;
        },
        undefined,
        { polling: 50 },
      );
    }
    await server.kill();
  }

  return {
    get url() {
      return server.url;
    },
    get dataDir() {
      return dataDir;
    },
    async open(path = '/', options = {}) {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1440, height: 900 },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (failure) => pageErrors.push(String(failure.error().stack)));
      const page = await context.newPage();
      await page.goto(path);
      return page;
    },
    async api(method, path, body) {
      const headers = { 'Content-Type': 'application/json', Connection: 'close' };
      const response = await fetch(`${server.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
      return response.status === 204 ? undefined : response.json();
    },
    killServer,
    async restartServer() {
      await killServer();
      server = await startServer(dataDir, new URL(server.url).port, serveArgs);
    },
  };
}

/** A graph from `fixtures/graphs`, such as `transfer` or `semantics/batch`. */
export async function readFixture<Document>(name: string): Promise<Document> {
  return JSON.parse(await readFile(join(import.meta.dirname, '../../fixtures/graphs', `${name}.json`), 'utf8'));
}
