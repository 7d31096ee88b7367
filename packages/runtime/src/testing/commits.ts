import type { Snapshot } from '@interlock/engine';
import type { RunEvent, Status } from '@interlock/shared';
import type { Commit, RunHeader } from '../stores/store.ts';

export const said = (seq: number): RunEvent => ({ seq, at: seq, type: 'said', node: 'n', text: `line ${seq}` });

export function headerOf(id: string, graphId = 'graph'): RunHeader {
  return {
    id,
    graphId,
    revision: 1,
    mode: 'live',
    sandboxed: [],
    startedAt: 1,
    input: { n: 1 },
    fingerprint: `print of ${graphId}`,
  };
}

/** A store looks at nothing in a snapshot but its status. */
export function commitOf(status: Status, rest: Partial<Commit> = {}, secret = 'no secret'): Commit {
  const snapshot = { status } as Snapshot;
  return { snapshot, secrets: { hmacKey: 'key', values: { secret } }, events: [], wakeAt: null, ...rest };
}
