import { describe, expect, it } from 'vitest';
import { modelsConfigSchema } from '../config/models.ts';
import { modelServer } from '../testing/model-server.ts';
import { createModels } from './index.ts';

const chat = {
  system: 'Be brief.',
  messages: [{ role: 'user', text: 'Hello' }],
  tools: [{ name: 'look', description: 'Looks.', input: { type: 'object', properties: {} } }],
};

describe.each(['openai-compatible', 'anthropic'])('a model that speaks %s', (provider) => {
  async function ask(turn, { settings = {}, ...more } = {}) {
    const { config, requests } = await modelServer([turn], provider);
    const pieces = [];
    const models = createModels({ m: { ...config, ...settings } });
    const completion = await models.complete('m', { ...chat, ...more }, { onText: (text) => pieces.push(text) });
    return { ...completion, pieces, sent: requests };
  }

  it('streams its text and counts its tokens', async () => {
    const reply = await ask({ text: 'Your balance is ₹1,50,000.', usage: [40, 9] });
    expect(reply).toMatchObject({ ended: 'done', text: 'Your balance is ₹1,50,000.', requests: 1, tokens: 49 });
    expect(reply.pieces).toEqual(['Your bal', 'ance is ', '₹1,50,00', '0.']);
    const [{ headers, tools }] = reply.sent;
    expect(headers.authorization ?? headers['x-api-key']).toContain('sk-scripted-key');
    expect(tools).toEqual(['look']);
  });

  it('hands over parallel, malformed and unknown calls as they were written', async () => {
    const calls = [{ tool: 'look', args: { a: 1 } }, { tool: 'look', args: '{"a": ' }, { tool: 'other' }];
    expect((await ask({ calls })).calls).toEqual([
      { tool: 'look', input: '{"a":1}' },
      { tool: 'look', input: '{"a": ' },
      { tool: 'other', input: '{}' },
    ]);
  });

  it('reports a 429 with its Retry-After, and does not retry by itself', async () => {
    const reply = await ask({ error: { status: 429, message: 'Slow down', headers: { 'retry-after': '2' } } });
    expect(reply).toMatchObject({ ended: 'failure', requests: 0, tokens: 0, sent: [{}] });
    expect(reply.failure).toEqual({
      message: 'The model "m" answered 429: Slow down',
      transient: true,
      retryAfterMs: 2000,
    });
  });

  it.each(['drop', 'close'])('takes a stream that is cut (%s) for a failure that cost tokens', async (cut) => {
    const reply = await ask({ text: 'Half a', calls: [{ tool: 'look' }], cut });
    expect(reply).toMatchObject({ ended: 'failure', requests: 1, failure: { transient: true } });
    expect(reply.tokens).toBeGreaterThan(0);
  });

  it('gives up on a stream that hangs', async () => {
    const { failure } = await ask({ text: 'Hm', cut: 'hang' }, { settings: { timeoutMs: 50 } });
    expect(failure.message).toBe('The model "m" did not finish within 50 ms.');
  });

  it('tells a refusal and a reply at its limit from an answer', async () => {
    expect(await ask({ refusal: 'I cannot help.' })).toMatchObject({ ended: 'refusal', text: 'I cannot help.' });
    expect(await ask({ text: 'It is', truncated: true })).toMatchObject({ ended: 'limit', text: 'It is' });
  });

  it('keeps credentials out of errors', async () => {
    const error = { status: 401, message: 'Wrong key sk-scripted-key or gateway-token' };
    const { failure } = await ask({ error }, { settings: { headers: { 'x-gateway': 'Bearer gateway-token' } } });
    expect(failure).toMatchObject({ message: 'The model "m" answered 401: Wrong key *** or ***', transient: false });
    const unsendable = await ask({}, { settings: { apiKey: 'sk-one\nsk-two' } });
    expect(unsendable.failure.message).not.toContain('sk-');
  });

  it('follows no redirect', async () => {
    const other = await modelServer([{ text: 'Hello' }], provider);
    const reply = await ask({ error: { status: 307, headers: { location: `${other.config.baseUrl}/messages` } } });
    expect([reply.failure.message, other.requests]).toEqual([expect.stringContaining('redirect'), []]);
  });

  it('asks for no more tokens than are left, and sends no prompt that does not fit', async () => {
    expect((await ask({ text: 'Hi' }, { maxTokens: 200 })).sent[0].body.max_tokens).toBeLessThan(200);
    expect(await ask({ text: 'Hi' }, { maxTokens: 20 })).toMatchObject({ ended: 'limit', requests: 0, sent: [] });
  });

  it('is probed', async () => {
    const { config } = await modelServer([{ text: 'Yes', truncated: true }, { error: { status: 500 } }], provider);
    const models = createModels({ m: config });
    expect(await models.probe('m')).toEqual({ ok: true, ms: expect.any(Number) });
    expect(await models.probe('m')).toMatchObject({ ok: false, message: expect.stringContaining('answered 500') });
    expect(await models.probe('constructor')).toMatchObject({
      ok: false,
      message: expect.stringContaining('No model'),
    });
  });
});

it('estimates the tokens where a server does not count them', async () => {
  const { config } = await modelServer([{ text: 'Hello', usage: null }]);
  expect((await createModels({ m: config }).complete('m', chat)).tokens).toBeGreaterThan(20);
});

it.each([
  { provider: 'other' },
  { baseUrl: undefined },
  { baseUrl: 'localhost:11434' },
  { baseUrl: 'https://me:secret@models.example/v1' },
  { apikey: 'k' },
])('refuses a configuration with %o', (fault) => {
  const sound = { provider: 'openai-compatible', baseUrl: 'https://models.example/v1', model: 'm' };
  expect([sound, { ...sound, ...fault }].map((m) => modelsConfigSchema.safeParse({ m }).success)).toEqual([
    true,
    false,
  ]);
});
