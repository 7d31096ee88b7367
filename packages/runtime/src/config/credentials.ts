import { isJsonObject, MASK } from '@interlock/shared';
import type { Reading } from './environment.ts';
import type { Settings } from './schema.ts';

const NAMES_A_CREDENTIAL = /auth|token|key|secret|passw|pass$|credential|cookie|session|signature/i;
const CARRIERS = ['headers', 'query', 'env'];

/** Masking a text as short as `1` or `true` would spoil every result. */
const SHORTEST_NAMED = 4;
const SHORTEST_GUESSED = 8;

/** `Bearer abc` is also `abc`, and `Basic …` also its password. */
function partsOf(value: string): string[] {
  const [, scheme, token = ''] = /^(\w+) +(\S+)$/.exec(value) ?? [];
  const pair = scheme?.toLowerCase() === 'basic' ? Buffer.from(token, 'base64').toString() : '';
  return [token || value, pair, pair.slice(pair.indexOf(':') + 1)];
}

/** The texts that must never come back from a connection, in the spellings that an echo may have, longest first. */
export function credentialsOf({ connections }: Settings, readings: Reading[]): string[] {
  const named = Object.values(connections)
    .flatMap((connection) => {
      if (connection.type === 'search') return [];
      return [connection.headers, connection.type === 'http' ? connection.query : connection.env];
    })
    .flatMap((values) => Object.entries(values))
    .flatMap(([name, value]) => (NAMES_A_CREDENTIAL.test(name) ? partsOf(value) : []));
  const read = readings.flatMap(({ path, variable, value = '' }) => {
    // A model's key is sent to no connection, and is often a stand-in such as `ollama`.
    if (path[0] !== 'connections') return [];
    const carried = CARRIERS.includes(path[2] ?? '') && value.length >= SHORTEST_GUESSED;
    return carried || NAMES_A_CREDENTIAL.test(variable) ? [value.trim()] : [];
  });
  const spellings = [...named, ...read]
    .filter((value) => value.length >= SHORTEST_NAMED)
    .flatMap((value) => [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)]);
  return [...new Set(spellings)].sort((one, other) => other.length - one.length);
}

/** A copy of plain data with every credential masked, in keys too. */
export function scrub<Value>(value: Value, credentials: string[]): Value {
  const visit = (part: unknown): unknown => {
    if (typeof part === 'string') return credentials.reduce((text, secret) => text.replaceAll(secret, MASK), part);
    if (typeof part === 'number') return credentials.includes(String(part)) ? MASK : part;
    if (Array.isArray(part)) return part.map(visit);
    if (!isJsonObject(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, member]) => [visit(key), visit(member)]));
  };
  return credentials.length === 0 ? value : (visit(value) as Value);
}
