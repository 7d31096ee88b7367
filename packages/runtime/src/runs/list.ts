import type { Page, RunSummary } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import type { RunQuery, Store } from '../stores/store.ts';
import { checkQuery } from './arguments.ts';
import { withStoredMark } from './stand-in-mark.ts';

function checkValue(store: Store, value: unknown): void {
  if (typeof value !== 'string') throw new RuntimeError('invalid-input', 'The value to find runs by must be text.');
  // A store that ignores `value` would list every run as a match.
  if (!store.findsValues) throw new RuntimeError('invalid-config', 'This store cannot find runs by a value.');
}

export async function listRuns(store: Store, query: RunQuery): Promise<Page<RunSummary>> {
  checkQuery(query);
  if (query.value !== undefined) checkValue(store, query.value);
  const page = await store.list(query);
  return { ...page, items: await Promise.all(page.items.map((run) => withStoredMark(store, run))) };
}
