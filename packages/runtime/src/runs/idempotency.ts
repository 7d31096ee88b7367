import { createHmac } from 'node:crypto';
import { type Plan, toolsOf } from '@interlock/engine';
import { isJsonObject, type Json, type RunMode } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import type { RunHeader } from '../stores/store.ts';

/** A start with an idempotency key. The run's id comes from the key, so the store's compare-and-set allows only one. */
export interface KeyedStart {
  id: string;
  /** The digest is an HMAC instead of a hash, because an input may hold a secret that is easy to guess. */
  inputDigest: string;
}

export function keyedStart(hmacKey: string, graphId: string, key: string, input: Json): KeyedStart {
  const digest = (value: Json): string => createHmac('sha256', hmacKey).update(sortedJson(value)).digest('hex');
  const id = digest(['run', graphId, key]).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
  return { id, inputDigest: digest(['input', id, input]) };
}

/** Throws if a start reuses the key of a run that was for someone else, since other people may approve that one. */
export function assertSamePerson(earlier: Pick<RunHeader, 'id' | 'onBehalfOf'>, onBehalfOf: string | undefined): void {
  if (earlier.onBehalfOf === onBehalfOf) return;
  const message = `This idempotency key started run ${earlier.id} with a different "onBehalfOf". Use a new key for a new request.`;
  throw new RuntimeError('key-reused', message, { runId: earlier.id });
}

/** Where a run that starts now would make its calls. */
type Destination = Pick<RunHeader, 'mode' | 'sandboxed' | 'standIns'> & { plan: Plan };

/**
 * Throws if a start reuses the key of an earlier run but asks for something else. `earlierPlan` is the earlier run's
 * graph, if that is still known.
 */
export function assertSameStart(
  earlier: RunHeader,
  start: KeyedStart,
  destination?: Destination,
  earlierPlan?: Plan,
): void {
  const { id } = earlier;
  if (earlier.inputDigest !== start.inputDigest) {
    const message = `This idempotency key started run ${id} with a different input. Use a new key for a new request.`;
    throw new RuntimeError('key-reused', message, { runId: id });
  }
  if (!destination) return;
  if (earlier.mode !== destination.mode) throw usedInOtherMode(id, earlier.mode);
  if (earlier.standIns && !destination.standIns) throw usedWithStandIns(id);
  // Even a live run may have used the sandbox for some of its connections, so those are compared too.
  const [before, now] = [earlier.sandboxed, destination.sandboxed];
  // `sandboxed` also lists stand-ins that the graph does not use, and those must not count.
  const usedBefore = connectionsOf(earlierPlan ?? destination.plan);
  for (const connection of connectionsOf(destination.plan)) {
    const wasSandboxed = before.includes(connection);
    if (!usedBefore.has(connection) || wasSandboxed === now.includes(connection)) continue;
    const change = wasSandboxed ? 'was not real then and is now' : 'was real then and is not now';
    // The message does not suggest a new key, which would repeat the run's real calls.
    const message = `This idempotency key started the ${earlier.mode} run ${id}, and the connection "${connection}" ${change}. Nothing was started. Check what that run has done before you start another.`;
    throw new RuntimeError('key-reused', message, { runId: id, mode: wasSandboxed ? 'sandbox' : 'live' });
  }
}

const connectionsOf = (plan: Plan): Set<string> => new Set(toolsOf(plan).map(({ tool }) => tool.connection));

/**
 * The error for an idempotency key that was used in the other mode. A payment in the sandbox must never pass for a real
 * one, nor a real one for a trial. `mode` is the earlier run's.
 *
 * @example
 * const earlier = await runtime.getByKey(graphId, key, input);
 * if (earlier && earlier.mode !== graph.mode) throw usedInOtherMode(earlier.id, earlier.mode);
 */
export function usedInOtherMode(runId: string, mode: RunMode): RuntimeError {
  const [before, now] = mode === 'sandbox' ? ['in the sandbox', 'live'] : ['live', 'in the sandbox'];
  const message = `This idempotency key started run ${runId} ${before}, and this run would be ${now}. Nothing was started. Use a new key.`;
  return new RuntimeError('key-reused', message, { runId, mode });
}

/** The error for an idempotency key whose run is made of stand-ins, where the new run would not be. */
export function usedWithStandIns(runId: string): RuntimeError {
  const message = `This idempotency key started run ${runId}, which is made of stand-ins, and this run would not be. Nothing was started. Use a new key.`;
  return new RuntimeError('key-reused', message, { runId, mode: 'sandbox' });
}

function sortedJson(value: Json): string {
  return JSON.stringify(value, (_key, part: Json) =>
    isJsonObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}
