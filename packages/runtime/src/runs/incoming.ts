import { actorOf, can, checkAgainst, EVENT_LIMITS, type EventReceipt, incomingEventSchema } from '@interlock/shared';
import { messageOf, RuntimeError } from '../errors.ts';
import type { IncomingEvents, NewEvent } from '../stores/incoming.ts';
import type { Store } from '../stores/store.ts';
import type { SendOptions } from '../types.ts';
import { checkSendOptions, copyOf } from './arguments.ts';

export function incomingOf({ incoming }: Store): IncomingEvents {
  if (incoming) return incoming;
  const message =
    'This store cannot keep events, which a receive node waits for: it has no "incoming". Use a built-in store.';
  throw new RuntimeError('invalid-config', message);
}

/** Checks what a caller sends, and returns a copy of it. */
export function checkedEvent(given: unknown, options: SendOptions): NewEvent {
  checkSendOptions(options);
  const { by } = options;
  if (by && !can(by, 'signal'))
    throw new RuntimeError('not-allowed', `Sending an event needs the role "signal", which ${by.name} does not have.`);
  const checked = checkAgainst(incomingEventSchema, copyOf(given, 'invalid-input', 'event'), 'The event');
  if ('fault' in checked)
    throw new RuntimeError('invalid-input', `An event is { name, key, id, value?, mode? }. ${checked.fault}`);
  const { name, key, id, value = {}, mode = 'live' } = checked.value;
  if (Buffer.byteLength(JSON.stringify(value)) > EVENT_LIMITS.valueBytes)
    throw new RuntimeError('invalid-input', `An event's value may be ${EVENT_LIMITS.valueBytes / 1024} kB at most.`);
  return {
    mode,
    name,
    key,
    id,
    value: value as NewEvent['value'],
    by: by && by.kind !== 'local' ? actorOf(by) : undefined,
  };
}

export async function storeEvent(store: Store, event: NewEvent): Promise<EventReceipt> {
  const isNew = await incomingOf(store)
    .add(event)
    .catch((cause: unknown) => {
      const message = `The event may not have been stored. Send it again, with the same id: ${messageOf(cause)}`;
      throw new RuntimeError('stalled', message, { cause });
    });
  return { duplicate: !isNew, mode: event.mode };
}
