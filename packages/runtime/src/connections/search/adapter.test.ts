import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { callOnce, withCore } from '../../testing/configured.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { passagesOf } from './passages.ts';

function library() {
  const directory = temporaryDirectory();
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  };
  write(
    'docs/help/refunds.md',
    '\uFEFF# Refunds\r\n\r\nA refund takes five days.\r\n\r\n# Cards\r\n\r\nA lost card is blocked at once.',
  );
  write('docs/limits.txt', 'The daily limit is ₹2,00,000. Refunds do not count. दैनिक सीमा');
  for (const name of ['docs/.hidden.md', 'docs/keys.json', 'outside.md']) write(name, 'swordfish');
  symlinkSync(join(directory, 'outside.md'), join(directory, 'docs/link.md'));
  const runtime = withCore({ type: 'search', folder: 'docs' }, { directory });
  const sources = async (query: string) => {
    const ended = await callOnce(runtime, {}, { query });
    return ended?.port === 'ok'
      ? (ended.result as { passages: { source: string }[] }).passages.map(({ source }) => source)
      : ended?.port;
  };
  return { directory, write, runtime, sources };
}

test('finds passages by their words, best first, and is empty for what is off topic or out of bounds', async () => {
  const { runtime, sources } = library();
  expect((await callOnce(runtime, {}, { query: 'How long do refunds take?', limit: 1 }))?.result).toEqual({
    passages: [{ source: 'help/refunds.md', heading: 'Refunds', text: 'A refund takes five days.' }],
  });
  expect(await sources('सीमा')).toEqual(['limits.txt']);
  for (const query of ['What is the weather?', 'swordfish', 'सोम', '']) expect(await sources(query)).toBe('empty');
  expect(await runtime.backends.probeConnection('core')).toEqual({ ok: true, message: 'It holds 2 documents.' });
});

test.each(['"daily', 'daily*', 'NOT daily', 'heading:daily', 'NEAR(daily', "daily'); --", '-daily ^\0'])(
  'the query %j is only words',
  async (query) => expect(await library().sources(query)).toEqual(['limits.txt']),
);

test('follows the folder as it changes', async () => {
  const { directory, write, sources } = library();
  expect(await sources('card')).toEqual(['help/refunds.md']);
  rmSync(join(directory, 'docs/help'), { recursive: true });
  write('docs/limits.txt', 'A card has its own limit.');
  await vi.waitFor(async () => expect(await sources('card')).toEqual(['limits.txt']), {
    timeout: 40_000,
    interval: 200,
  });
  expect(await sources('daily')).toBe('empty');
});

test('says what is wrong with a call or a folder', async () => {
  const { runtime } = library();
  expect(await callOnce(runtime, {}, { q: 'card' })).toMatchObject({
    port: 'error',
    message: expect.stringContaining('"query"'),
  });
  expect(await callOnce(runtime, { effect: 'write' }, { query: 'card' })).toMatchObject({ port: 'refused' });
  const missing = withCore({ type: 'search', folder: 'none' }, { directory: temporaryDirectory() });
  expect(await missing.backends.probeConnection('core')).toEqual({
    ok: false,
    message: 'The folder none cannot be read (ENOENT).',
  });
});

test('passages are short, lose no word, and take no comment in code for a heading', () => {
  const body = `${'Some words here. '.repeat(300)}\n\`\`\`\n# comment\n\`\`\``;
  const passages = passagesOf(`# Title\n${body}`);
  expect(passages.every(({ heading, text }) => heading === 'Title' && text.length <= 1200)).toBe(true);
  expect(passages.flatMap(({ text }) => text.split(/\s+/))).toEqual(body.split(/\s+/));
});
