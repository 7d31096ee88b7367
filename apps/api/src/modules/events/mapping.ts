import { EVENT_LIMITS, type IncomingEvent } from '@interlock/shared';
import { DomainError } from '../../platform/errors.ts';
import type { EventSource } from './signatures.ts';

/** Follows a JSON Pointer (RFC 6901). */
function partAt(body: unknown, pointer: string): unknown {
  let part = body;
  for (const token of pointer.split('/').slice(1)) {
    const name = token.replaceAll('~1', '/').replaceAll('~0', '~');
    const isThere = typeof part === 'object' && part !== null && Object.hasOwn(part, name);
    part = isThere ? (part as Record<string, unknown>)[name] : undefined;
  }
  return part;
}

function textAt(body: unknown, pointer: string, what: string): string {
  const part = partAt(body, pointer);
  if (typeof part === 'string' || Number.isSafeInteger(part)) return String(part);
  throw new DomainError(
    'invalid',
    `The body has no text or whole number at "${pointer}", where the event's ${what} is read.`,
  );
}

function valueAt(body: unknown, value: EventSource['events'][number]['value']): unknown {
  if (typeof value !== 'string') {
    const members = Object.entries(value).map(([name, from]) => [
      name,
      typeof from === 'string' ? partAt(body, from) : from.const,
    ]);
    return Object.fromEntries(members);
  }
  const part = partAt(body, value);
  if (part === undefined)
    throw new DomainError('invalid', `The body has nothing at "${value}", where the event's value is read.`);
  return part;
}

/** A repeat is recognised only while the first event is kept, so a body that may be older than that is refused. */
function assertRecent(body: unknown, pointer: string): void {
  const part = partAt(body, pointer);
  const time = typeof part === 'string' && !/^\d+$/.test(part) ? Date.parse(part) : Number(part) * 1000;
  if (Math.abs(Date.now() - time) < EVENT_LIMITS.keptMs / 2) return;
  throw new DomainError('invalid', `The body's time at "${pointer}" is missing, or too far from this server's clock.`);
}

/** Turns a webhook's body into an event, by the first mapping that applies. Returns undefined if none does. */
export function eventOf(source: EventSource, body: unknown, messageId: string): IncomingEvent | undefined {
  const mapping = source.events.find(({ when }) =>
    Object.entries(when).every(([pointer, wanted]) => partAt(body, pointer) === wanted),
  );
  if (!mapping) return undefined;
  if (source.type === 'hmac' && source.timestamp !== undefined) assertRecent(body, source.timestamp);
  const { name, key, id, value } = mapping;
  return {
    name,
    key: textAt(body, key, 'key'),
    id: id === undefined ? messageId : textAt(body, id, 'id'),
    value: valueAt(body, value),
    mode: source.mode,
  };
}
