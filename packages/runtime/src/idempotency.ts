import { createHmac } from 'node:crypto';
import { isJsonObject, type Json } from '@interlock/shared';
import { RuntimeError } from './errors.ts';
import type { RunHeader } from './store/store.ts';

/** A start with an idempotency key. The run's id comes from the key, so the store's compare-and-set allows only one. */
export interface KeyedStart {
  id: string;
  /** An HMAC rather than a hash, since an input may hold a secret that is easy to guess. */
  inputDigest: string;
}

export function keyedStart(hmacKey: string, graphId: string, key: string, input: Json): KeyedStart {
  const digest = (value: Json): string => createHmac('sha256', hmacKey).update(sortedJson(value)).digest('hex');
  const id = digest(['run', graphId, key]).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
  return { id, inputDigest: digest(['input', id, input]) };
}

export function assertSameInput({ id, inputDigest }: RunHeader, start: KeyedStart): void {
  if (inputDigest === start.inputDigest) return;
  const message = `This idempotency key started run ${id} with a different input. Use a new key for a new request.`;
  throw new RuntimeError('key-reused', message, { runId: id });
}

function sortedJson(value: Json): string {
  return JSON.stringify(value, (_key, part: Json) =>
    isJsonObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}
