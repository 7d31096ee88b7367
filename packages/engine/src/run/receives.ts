import { capitalised, EVENT_LIMITS, EVENT_TEXT, type Json, MASK } from '@interlock/shared';
import { known } from '../plan/plan.ts';
import { withoutEchoes } from '../values/echoes.ts';
import { withInt64AsText } from '../values/int64.ts';
import { NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { holdsSecret } from '../values/schemas.ts';
import { secretsIn } from '../values/secret-parts.ts';
import { valueFault } from '../values/validate.ts';
import { behaviourAt, type Move } from './behaviour.ts';
import { noteMasking } from './calls/calls.ts';
import { emit, fail, nextClock, type Visit } from './state/context.ts';
import { addPending, address, removePending, wakeAfter } from './state/pending.ts';
import type { OfferedEvent } from './state/protocol.ts';
import { rememberedSecrets, rememberSecrets } from './state/secrets.ts';
import type { Receive, Snapshot } from './state/snapshot.ts';

/** Further skips in one visit are not logged, so that a faulty sender cannot fill the run's log. */
const MOST_SKIPS_SHOWN = 20;

function keyFault(key: Json, hasMasked?: boolean): string | undefined {
  if (typeof key !== 'string') return 'is not a text';
  if (key.trim() === '') return 'is blank';
  if (key.length > EVENT_LIMITS.keyLength) return `is longer than ${EVENT_LIMITS.keyLength} characters`;
  if (!EVENT_TEXT.test(key)) return 'has a character that no event’s key can have';
  if (hasMasked && key.includes(MASK)) return `comes from a reply in which a secret was replaced by ${MASK}`;
  return undefined;
}

export const isEventKey = (key: string): boolean => keyFault(key) === undefined;

/** Makes the scope wait for the event with this name and key. With `isSecret`, the log does not show its value. */
export function openReceive(at: Visit, event: string, given: Json, timeoutMs: number, isSecret: boolean): void {
  const fault = keyFault(given, at.snapshot.hasMasked);
  if (fault) fail(at, `The key of the event to wait for ${fault}.`);
  const [id, key, deadline] = [`e${nextClock(at)}`, String(given), at.snapshot.now + timeoutMs];
  const receive = addPending<Receive>(at, { type: 'receive', id, scope: at.scope.id, event, key, deadline });
  if (isSecret) receive.secret = true;
  wakeAfter(at, receive, timeoutMs);
  emit(at, { type: 'receive.opened', id, event, key, deadline });
  at.effects.push({ type: 'receive', ...address(at, id), event, key });
}

/** Ends the wait without an event: by its timeout, or else because its branch or run is given up. */
export function closeReceive(at: Visit, receive: Receive, port?: 'expired'): void {
  removePending(at, receive);
  emit(at, { type: 'receive.closed', id: receive.id, event: receive.event, port });
}

export function expireReceive(at: Visit, receive: Receive): Move {
  at.effects.push({ type: 'abort', id: receive.id });
  closeReceive(at, receive, 'expired');
  return { port: 'expired', message: 'No event came in time.' };
}

function skip(at: Visit, receive: Receive, offered: OfferedEvent, message: string): undefined {
  const { id, event, key } = receive;
  receive.skips = (receive.skips ?? 0) + 1;
  receive.skippedTo = offered.position;
  if (receive.skips <= MOST_SKIPS_SHOWN) emit(at, { type: 'event.skipped', id, event, eventId: offered.id, message });
  at.effects.push({ type: 'receive', ...address(at, id), event, key });
}

/** Takes an event and returns the node's move. If the value does not fit, the node skips it and goes on waiting. */
export function offerEvent(at: Visit, receive: Receive, offered: OfferedEvent): Move {
  const { id, event, secret } = receive;
  const { schema } = known(at.graph.events, event);
  const value = withInt64AsText(schema, plainCopy(offered.value));
  if (value === undefined) return skip(at, receive, offered, `The value ${NOT_PLAIN}.`);
  const fault = valueFault(schema, value, 'the value', 'person');
  if (fault) {
    // A fault may quote the value, and in one that does not fit a secret can be anywhere.
    const message = secret ? 'The value does not fit the event’s schema.' : `${capitalised(fault)}.`;
    return skip(at, receive, offered, withoutEchoes(message, rememberedSecrets(at)));
  }
  const received = holdsSecret(schema) ? secretsIn(schema, value) : [];
  const result = withoutEchoes(value, [...received, ...rememberedSecrets(at)]);
  rememberSecrets(at, received);
  noteMasking(at, value, result);
  removePending(at, receive);
  const { id: eventId, by } = offered;
  emit(at, { type: 'receive.closed', id, event, port: 'ok', eventId, value: secret ? MASK : result, by });
  return behaviourAt(at).onEvent?.(at, { result, secretResult: secret ? value : undefined });
}

/** The receives that a run waits at, oldest first. They are the snapshot's own objects. */
export const openReceives = ({ pending }: Snapshot): Receive[] =>
  Object.values(pending).filter((item) => item.type === 'receive');
