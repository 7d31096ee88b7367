import type { RunEvent } from '@interlock/shared';
import type { Kysely } from 'kysely';
import { searchTermsOf } from '../search-terms.ts';
import { hashOfTerm } from '../sql/search.ts';
import type { Tables } from '../sql/tables.ts';
import { closedAt, type Store, type StoredRun } from '../store.ts';
import type { Transaction } from './connection.ts';
import { type AnyTables, insertAll, pagesOf } from './copy.ts';
import type { Jobs } from './jobs.ts';

/** Events are read a whole row at a time, so those of a long run are split over several rows. */
const EVENTS_IN_ROW = 200;

/** Copies every run and returns their number. It reads through the SQLite store, which decodes them. */
export async function copyRuns(
  source: Kysely<AnyTables>,
  store: Store,
  { tables, client }: Transaction<AnyTables>,
  jobs: Jobs,
): Promise<number> {
  let count = 0;
  for await (const page of pagesOf(source, 'runs', ['id', 'position'])) {
    const rows: Record<'runs' | 'events' | 'secrets' | 'search_terms', AnyTables[string][]> = {
      runs: [],
      events: [],
      secrets: [],
      search_terms: [],
    };
    for (const { id, position } of page) {
      const runId = String(id);
      const run = await store.load(runId);
      if (!run) throw new Error(`Run ${runId} cannot be read.`);
      if (run.partial) throw new Error(`Run ${runId} is too large to read. Cancel it, or give Node more memory.`);
      const row = runRow(run);
      rows.runs.push({ ...row, position });
      const events = await store.events(runId, 0);
      rows.events.push(...eventRows(runId, events));
      for (const hash of new Set(searchTermsOf(events).map(hashOfTerm))) rows.search_terms.push({ position, hash });
      if (run.secrets) rows.secrets.push({ run_id: runId, secrets: JSON.stringify(run.secrets) });

      const { status, wake_at: at } = row;
      if (status === 'running') await jobs.add(client, { type: 'recover', runId }, { queue: 'steps' });
      if (at !== null) await jobs.addWake(client, runId, at);
    }
    for (const [table, list] of Object.entries(rows)) await insertAll(tables, table, list);
    count += page.length;
  }
  return count;
}

function runRow(run: StoredRun): Omit<Tables['runs'], 'position'> {
  const { header, snapshot, version, lastSeq, wakeAt, settlement } = run;
  return {
    id: header.id,
    graph_id: header.graphId,
    fingerprint: header.fingerprint,
    started_at: header.startedAt,
    status: snapshot.status,
    cause: snapshot.ending?.cause ?? null,
    version,
    last_seq: lastSeq,
    // A running run gets no deadline here. Recovery must be its first step, and that step's commit queues the deadline.
    wake_at: snapshot.status === 'running' ? null : wakeAt,
    header: JSON.stringify(header),
    snapshot: JSON.stringify(snapshot),
    settlement: settlement ? JSON.stringify(settlement) : null,
    closed_at: closedAt(snapshot, settlement) ?? null,
  };
}

function* eventRows(runId: string, all: RunEvent[]): Generator<AnyTables[string]> {
  for (let start = 0; start < all.length; start += EVENTS_IN_ROW) {
    const events = all.slice(start, start + EVENTS_IN_ROW);
    yield { run_id: runId, last_seq: events.at(-1)?.seq, events: JSON.stringify(events) };
  }
}
