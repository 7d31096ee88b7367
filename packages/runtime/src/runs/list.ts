import { waitsOf } from '@interlock/engine';
import type { Page, RunSummary } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import type { RunQuery, Store } from '../stores/store.ts';
import { checkQuery } from './arguments.ts';
import { withMark } from './stand-in-mark.ts';

const MOST_WAITS_LISTED = 10;

/** A store lists runs by their headers, so a snapshot is read only where the summary depends on it. */
async function completed(store: Store, summary: RunSummary): Promise<RunSummary> {
  const isWaiting = summary.status === 'waiting';
  const stored = (isWaiting || summary.standIns?.models.length) && (await store.load(summary.id));
  if (!stored || stored.partial) return summary;
  const marked = withMark(summary, stored.snapshot);
  const waitsFor = isWaiting ? waitsOf(stored.snapshot).slice(0, MOST_WAITS_LISTED) : [];
  return waitsFor.length > 0 ? { ...marked, waitsFor } : marked;
}

function checkValue(store: Store, value: unknown): void {
  if (typeof value !== 'string') throw new RuntimeError('invalid-input', 'The value to find runs by must be text.');
  // A store that ignores `value` would list every run as a match.
  if (!store.findsValues) throw new RuntimeError('invalid-config', 'This store cannot find runs by a value.');
}

export async function listRuns(store: Store, query: RunQuery): Promise<Page<RunSummary>> {
  checkQuery(query);
  if (query.value !== undefined) checkValue(store, query.value);
  const page = await store.list(query);
  return { ...page, items: await Promise.all(page.items.map((run) => completed(store, run))) };
}
