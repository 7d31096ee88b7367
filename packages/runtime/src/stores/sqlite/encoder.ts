import { isFinal } from '@interlock/shared';
import type { CompiledQuery, Kysely } from 'kysely';
import { pack } from '../sql/packed.ts';
import { prepared } from '../sql/prepared.ts';
import type { Tables } from '../sql/tables.ts';
import type { Encoded } from '../sql/write.ts';
import type { Commit } from '../store.ts';
import { erasableText, hasSecrets } from './eraser.ts';
import { deletePatches, type Patching, prepareSnapshot } from './snapshots.ts';

/**
 * A run's events are packed once they are this long: `atRest` if the run waits or has ended, and otherwise `running`.
 */
const PACK_FROM = { atRest: 1000, running: 32_000 };
/** The placeholder in `runs` for the snapshot of a running run, which is stored in `patches`. */
const RUNNING = JSON.stringify({ status: 'running' });

/** What a run's last commit wrote. The next commit uses it to leave out what has not changed. */
export interface Written {
  runId: string;
  version: number;
  wasRunning: boolean;
  secrets: string;
  /** False only if it is known that no commit of the run has held a secret. */
  mayHaveSecrets: boolean;
  /** The events that are not packed yet: the `seq` of the first, and their JSON without the outer brackets. */
  unpacked?: { from: number; text: string };
  patching?: Patching;
}

const deleteEvents = prepared((database, { id, from }: { id: string; from: number }) =>
  database.deleteFrom('events').where('run_id', '=', id).where('last_seq', '>=', from),
);

function encodeEvents(
  { events, snapshot }: Commit,
  earlier: Written['unpacked'],
): Pick<Encoded, 'events'> & Pick<Written, 'unpacked'> {
  const json = JSON.stringify(events);
  const [first] = events;
  if (!first) return { events: json, unpacked: earlier };
  const text = earlier ? `${earlier.text},${json.slice(1, -1)}` : json.slice(1, -1);
  if (text.length >= PACK_FROM[snapshot.status === 'running' ? 'running' : 'atRest']) {
    return { events: pack(`[${text}]`) };
  }
  return { events: json, unpacked: { from: earlier?.from ?? first.seq, text } };
}

function snapshotAtRest({ snapshot }: Commit): Encoded['snapshot'] {
  const json = JSON.stringify(snapshot);
  return isFinal(snapshot.status) ? pack(json) : json;
}

/** Encodes the commit that creates `version`, and leaves out what `earlier` shows to be stored already. */
export function encode(
  database: Kysely<Tables>,
  id: string,
  version: number,
  commit: Commit,
  earlier?: Written,
): [Encoded, Written] {
  const { events, unpacked } = encodeEvents(commit, earlier?.unpacked);
  const secrets = erasableText(commit.secrets);
  const mayHaveSecrets = hasSecrets(commit.secrets) || (earlier ? earlier.mayHaveSecrets : version > 1);
  const isRunning = commit.snapshot.status === 'running';
  const stillRunning = isRunning && earlier?.wasRunning;
  const running = isRunning ? prepareSnapshot(database, id, version, commit.snapshot, earlier?.patching) : undefined;
  const before: CompiledQuery[] = [];
  if (earlier?.unpacked && !unpacked) before.push(deleteEvents(database, { id, from: earlier.unpacked.from }));
  // Old patches are deleted unless the run is known to have only its version 0, which the next write replaces.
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
    { runId: id, version, wasRunning: isRunning, secrets, mayHaveSecrets, unpacked, patching: running?.patching },
  ];
}
