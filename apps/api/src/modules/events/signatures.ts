import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Config } from '@interlock/runtime';
import { DomainError } from '../../platform/errors.ts';
import { standardSignature } from '../../platform/standard-webhooks.ts';

export type EventSource = Config['eventSources'][string];
type SourceOf<Type> = Extract<EventSource, { type: Type }>;

const refusal = (why: string): DomainError => new DomainError('unauthenticated', why);

function header(headers: Headers, name: string): string {
  const value = headers.get(name);
  if (!value) throw refusal(`The header ${name} is missing.`);
  return value;
}

/** Compares in constant time. The length of a signature is no secret. */
function assertAnyEqual(given: string[], expected: string[]): void {
  const wanted = expected.map((text) => Buffer.from(text));
  const isWanted = (one: Buffer): boolean =>
    wanted.some((other) => one.length === other.length && timingSafeEqual(one, other));
  if (!given.some((text) => isWanted(Buffer.from(text)))) throw refusal('The signature does not match the body.');
}

function verifyStandard({ secret, toleranceMs }: SourceOf<'standard'>, headers: Headers, body: Uint8Array): string {
  const [id, timestamp] = [header(headers, 'webhook-id'), header(headers, 'webhook-timestamp')];
  assertAnyEqual(
    header(headers, 'webhook-signature').split(' '),
    secret.map((one) => standardSignature(one, id, timestamp, body)),
  );
  if (!/^\d+$/.test(timestamp) || Math.abs(Date.now() - Number(timestamp) * 1000) > toleranceMs)
    throw refusal(`The header webhook-timestamp is not within ${toleranceMs / 1000} s of this server's clock.`);
  return id;
}

function verifyHmac(source: SourceOf<'hmac'>, headers: Headers, body: Uint8Array): string {
  const { secret, prefix, algorithm, encoding } = source;
  const given = header(headers, source.header);
  const signature = given.startsWith(prefix) ? given.slice(prefix.length) : '';
  assertAnyEqual(
    [encoding === 'hex' ? signature.toLowerCase() : signature],
    secret.map((one) => createHmac(algorithm, one).update(body).digest(encoding)),
  );
  // No header is signed, so an id taken from one would let a copy of the request count again.
  return createHash('sha256').update(body).digest('hex');
}

/** Throws unless the provider signed this request. Returns an id of the message that the signature covers. */
export function verify(source: EventSource, headers: Headers, body: Uint8Array): string {
  return source.type === 'standard' ? verifyStandard(source, headers, body) : verifyHmac(source, headers, body);
}
