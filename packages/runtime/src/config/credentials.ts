import { withoutEchoes } from '@interlock/engine';
import type { Json } from '@interlock/shared';
import type { Reading } from './environment.ts';
import type { Settings } from './schema.ts';

const NAMES_A_CREDENTIAL = /auth|token|key|secret|passw|pass$|credential|cookie|session|signature/i;
const CARRIERS = ['headers', 'query', 'env'];

/** Shorter values are not masked, because masking a text such as `1` would spoil every result. */
const SHORTEST_NAMED = 4;
const SHORTEST_GUESSED = 8;

/**
 * The secret parts of a header's value: the token of `Bearer …`, and for `Basic …` also the decoded pair and its
 * password. With a very short password, the user name is taken to be the API key.
 */
export function partsOf(value: string): string[] {
  const [, scheme, token = ''] = /^(\w+) +(\S+)$/.exec(value) ?? [];
  const pair = scheme?.toLowerCase() === 'basic' ? Buffer.from(token, 'base64').toString() : '';
  const [user = '', ...rest] = pair.split(':');
  const password = rest.join(':');
  return [token || value, pair, password.length < SHORTEST_NAMED ? user : password];
}

/** The texts that must never come back from a connection, each also in base64. */
export function credentialsOf({ connections }: Settings, readings: Reading[]): string[] {
  const named = Object.values(connections)
    .flatMap((connection) => {
      if (connection.type === 'search') return [];
      return [connection.headers, connection.type === 'http' ? connection.query : connection.env];
    })
    .flatMap((values) => Object.entries(values))
    .flatMap(([name, value]) => (NAMES_A_CREDENTIAL.test(name) ? partsOf(value) : []));
  const read = readings.flatMap(({ path, variable, value = '' }) => {
    // A model's key is never sent to a connection, and is often a placeholder such as `ollama`.
    if (path[0] !== 'connections') return [];
    const carried = CARRIERS.includes(path[2] ?? '') && value.length >= SHORTEST_GUESSED;
    return carried || NAMES_A_CREDENTIAL.test(variable) ? [value.trim()] : [];
  });
  const spellings = [...named, ...read]
    .filter((value) => value.length >= SHORTEST_NAMED)
    .flatMap((value) => [value, Buffer.from(value).toString('base64').replace(/=+$/, '')]);
  return [...new Set(spellings)];
}

const BASIC_TOKEN = /(?<=\bBasic(?: |%20|\+))[A-Za-z0-9+/]+=*/gi;

/** Returns a copy of plain data with every credential masked, in object keys too. */
export function scrub<Value>(value: Value, credentials: string[]): Value {
  if (credentials.length === 0 || value === undefined) return value;
  // A gateway may have put a credential into a Basic header of its own, whose base64 depends on the user name too.
  const basicTokens = [...new Set(JSON.stringify(value).match(BASIC_TOKEN))].filter((token) => {
    const pair = Buffer.from(token, 'base64').toString();
    return credentials.some((credential) => pair.includes(credential));
  });
  return withoutEchoes(value as Json, [...credentials, ...basicTokens]) as Value;
}
