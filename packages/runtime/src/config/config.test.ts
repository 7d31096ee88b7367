// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the configuration reads the environment.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryDirectory } from '../testing/temporary.ts';
import { parseConfig, readConfig } from './config.ts';
import { scrub } from './credentials.ts';

const http = (rest: object = {}) => ({
  connections: { core: { type: 'http', baseUrl: 'https://core.example', ...rest } },
});

function fileOf(text: string): string {
  const file = join(temporaryDirectory(), 'interlock.config.json');
  writeFileSync(file, text);
  return file;
}

test('reads a file with a byte order mark, and fills in the environment', async () => {
  const settings = {
    connections: {
      core: {
        type: 'http',
        baseUrl: 'https://${HOST}',
        headers: { Authorization: 'Bearer ${TOKEN}', Note: '$${AS_IS}' },
      },
      files: { type: 'mcp', command: 'mcp-server-filesystem', args: ['./docs'] },
    },
    models: {
      default: {
        provider: 'openai-compatible',
        baseUrl: 'http://localhost:11434/v1',
        model: 'qwen3',
        apiKey: '${KEY}',
      },
    },
  };
  const file = fileOf(`\uFEFF${JSON.stringify(settings)}`);
  expect(await readConfig(file, { env: { HOST: 'core.example', TOKEN: 'a"$&${KEY}', KEY: 'k' } })).toMatchObject({
    directory: join(file, '..'),
    connections: {
      core: { baseUrl: 'https://core.example', headers: { Authorization: 'Bearer a"$&${KEY}', Note: '${AS_IS}' } },
    },
    models: { default: { apiKey: 'k' } },
  });
});

test('names a file that is missing, and the line of one that is not JSON', async () => {
  await expect(readConfig(join(temporaryDirectory(), 'none.json'))).rejects.toThrow(/none.json: no such file/);
  await expect(readConfig(fileOf('{\n"connections": {,}\n}'))).rejects.toThrow(/config.json cannot be used.*line 2/s);
});

test.each([
  [[], 'It must be an object'],
  [{ conections: {} }, 'conections is not a known key. Did you mean "connections"?'],
  [http({ alow: [] }), 'connections.core.alow is not a known key. Did you mean "allow"?'],
  [http({ allow: 'pay' }), 'connections.core.allow must be a list'],
  [http({ type: 'grpc' }), 'connections.core.type must be "http" or "mcp" or "search"'],
  [http({ baseUrl: undefined }), 'connections.core.baseUrl is missing'],
  [http({ baseUrl: 'core.example' }), 'baseUrl must be a URL that starts with http'],
  [http({ baseUrl: 'https://me:hunter2@core.example' }), 'may not hold a password'],
  [http({ headers: { Key: 'hunter2\nX: y' } }), 'headers.Key holds a line break'],
  [
    http({ headers: { Key: '${MISSING}' } }),
    'connections.core.headers.Key reads the environment variable MISSING, which is not set',
  ],
  [http({ headers: { Key: '${constructor}' } }), 'constructor, which is not set'],
  [http({ operations: { get: { method: 'FETCH' } } }), 'operations.get.method must be "GET" or "POST"'],
  [http({ operations: { get: { path: 'a/{b' } } }), 'operations.get.path must start with /'],
  [{ connections: { files: { type: 'mcp' } } }, 'connections.files needs either "command" or "url"'],
  [{ connections: { 'my-files': { type: 'search', folder: '.' } } }, 'my-files may hold only letters, digits and _'],
  [{ models: { default: { provider: 'ollama' } } }, 'provider must be "openai-compatible" or "anthropic"'],
  [{ models: { default: { provider: 'anthropic' } } }, 'models.default.model is missing'],
])('says what is wrong with %j, and quotes no value', (value, message) => {
  expect(() => parseConfig(value, { env: {} })).toThrow(message);
  expect(() => parseConfig(value, { env: {} })).not.toThrow('hunter2');
});

test('takes for credentials what is named or carried as one, and nothing else', () => {
  const headers = {
    Authorization: `Basic ${btoa('me:open sesame')}`,
    'X-Api-Key': 'written-out',
    'X-Odd': '${ODD}',
    'X-Debug': '${DEBUG}',
    Accept: 'application/json',
  };
  const env = { ODD: 'a/long+value', DEBUG: '1', PORT: '8080' };
  const { credentials } = parseConfig(http({ baseUrl: 'http://localhost:${PORT}', headers }), { env });
  const echo = {
    'written-out': ['open sesame', 'at a%2Flong%2Bvalue.', headers.Authorization],
    kept: '1 8080 application/json',
  };
  expect(scrub(echo, credentials)).toEqual({ '***': ['***', 'at ***.', 'Basic ***'], kept: '1 8080 application/json' });
});
