import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createRuntime } from '../runtime.ts';
import { openSqliteStore } from '../stores/sqlite/open.ts';
import type { Store } from '../stores/store.ts';
import type { Runtime, RuntimeOptions } from '../types.ts';
import { temporaryDirectory } from './temporary.ts';

/** A runtime that is closed when the test ends. */
export function testRuntime(options: RuntimeOptions = {}): Runtime {
  const runtime = createRuntime(options);
  onTestFinished(() => runtime.close({ graceMs: 0 }));
  return runtime;
}

export async function testStore(path = join(temporaryDirectory(), 'runs.db')): Promise<Store> {
  const store = await openSqliteStore(path);
  onTestFinished(() => store.close());
  return store;
}

/** A tool's function that answers only when the test says so. */
export function gate(): { act: () => Promise<unknown>; reached: Promise<void>; open(result?: unknown): void } {
  let arrive = (): void => undefined;
  let open = (_result?: unknown): void => undefined;
  const reached = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const act = (): Promise<unknown> => {
    arrive();
    return opened;
  };
  return { act, reached, open };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
