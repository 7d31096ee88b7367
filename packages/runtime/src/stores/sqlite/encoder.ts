import { isFinal } from '@interlock/shared';
import type { CompiledQuery, Kysely } from 'kysely';
import { pack } from '../sql/packed.ts';
import { prepared } from '../sql/prepared.ts';
import type { Tables } from '../sql/tables.ts';
import type { Encoded } from '../sql/write.ts';
import type { Commit } from '../store.ts';
import { erasableText, holdsAny } from './eraser.ts';
import { deletePatches, type Patching, prepareSnapshot } from './snapshots.ts';

/** Events are packed when their run comes to rest with at least the first of these, or goes on with the second. */
const PACK_FROM = { atRest: 1000, running: 32_000 };
/** What stands in `runs` for the snapshot of a running run. */
const RUNNING = JSON.stringify({ status: 'running' });

/** What the file holds of a run after one commit, as far as that lets the next commit write less. */
export interface Written {
  runId: string;
  version: number;
  wasRunning: boolean;
  secrets: string;
  /** False only where no commit of the run has held a secret. */
  mayHaveSecrets: boolean;
  /** The rows of events that are not packed yet: the `seq` of their first event, and their lists without brackets. */
  loose?: { from: number; text: string };
  patching?: Patching;
}

const deleteEvents = prepared((database, { id, from }: { id: string; from: number }) =>
  database.deleteFrom('events').where('run_id', '=', id).where('last_seq', '>=', from),
);

function encodeEvents(
  { events, snapshot }: Commit,
  earlier: Written['loose'],
): Pick<Encoded, 'events'> & Pick<Written, 'loose'> {
  const json = JSON.stringify(events);
  const [first] = events;
  if (!first) return { events: json, loose: earlier };
  const text = earlier ? `${earlier.text},${json.slice(1, -1)}` : json.slice(1, -1);
  if (text.length >= PACK_FROM[snapshot.status === 'running' ? 'running' : 'atRest']) {
    return { events: pack(`[${text}]`) };
  }
  return { events: json, loose: { from: earlier?.from ?? first.seq, text } };
}

function snapshotAtRest({ snapshot }: Commit): Encoded['snapshot'] {
  const json = JSON.stringify(snapshot);
  return isFinal(snapshot.status) ? pack(json) : json;
}

/** Encodes the commit that makes `version`, leaving out what `earlier` says is there already. */
export function encode(
  database: Kysely<Tables>,
  id: string,
  version: number,
  commit: Commit,
  earlier?: Written,
): [Encoded, Written] {
  const { events, loose } = encodeEvents(commit, earlier?.loose);
  const secrets = erasableText(commit.secrets);
  const mayHaveSecrets = holdsAny(commit.secrets) || (earlier ? earlier.mayHaveSecrets : version > 1);
  const isRunning = commit.snapshot.status === 'running';
  const stillRunning = isRunning && earlier?.wasRunning;
  const running = isRunning ? prepareSnapshot(database, id, version, commit.snapshot, earlier?.patching) : undefined;
  const before: CompiledQuery[] = [];
  if (earlier?.loose && !loose) before.push(deleteEvents(database, { id, from: earlier.loose.from }));
  // A small snapshot has only the one row, which the next replaces.
  if (version > 1 && (!running || (running.isWhole && (!earlier || earlier.patching))))
    before.push(deletePatches(database, { id }));
  if (running) before.push(running.write);
  const inRuns = running ? RUNNING : snapshotAtRest(commit);
  const encoded: Encoded = {
    snapshot: stillRunning ? undefined : inRuns,
    events,
    secrets: secrets === earlier?.secrets ? undefined : secrets,
    before,
  };
  return [
    encoded,
    { runId: id, version, wasRunning: isRunning, secrets, mayHaveSecrets, loose, patching: running?.patching },
  ];
}
