import { createRuntime } from '@interlock/runtime';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EventStream, KEEP_ALIVE_MS } from './event-stream.ts';

const WRITER = {
  interlock: 1,
  name: 'Writer',
  state: { reply: { type: 'string' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'write', kind: 'specialist', instructions: 'Write.', reads: [], writes: ['reply'], tools: [] },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'write' },
    { from: 'write', port: 'succeeded', to: 'done' },
  ],
};

/** A run whose model writes what the test gives it, and a reader that takes nothing from when it is told to stall. */
async function setUp() {
  const model = {};
  const complete = (_name, _chat, { onText }) => new Promise(() => Object.assign(model, { write: onText }));
  const runtime = createRuntime({ models: { names: ['default'], complete } });
  onTestFinished(() => runtime.close({ graceMs: 0 }));
  const { id } = await (await runtime.load(WRITER)).run({}, { wait: false });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());

  const reader = { messages: [], room: undefined };
  const write = async (message) => reader.messages.push(message) && reader.room;
  void new EventStream(runtime, id, write).send(runtime.events(id));
  await expect.poll(() => model.write && reader.messages.at(-1), { timeout: 30_000 }).toContain('model.requested');
  reader.messages.length = 0;
  reader.room = new Promise((resolve) => Object.assign(reader, { goOn: resolve }));
  return { model, reader };
}

describe('a reader that has stopped reading', () => {
  it('has no text or keep-alives queued for it, and gets the whole text when it goes on', async () => {
    const { model, reader } = await setUp();
    const words = Array.from({ length: 20_000 }, (_, index) => `word ${index} `);
    for (const word of words) model.write(word);
    vi.advanceTimersByTime(1000 * KEEP_ALIVE_MS);
    expect(reader.messages.join('').length).toBeLessThan(20_000);
    expect(reader.messages).not.toContain(': keep-alive\n\n');

    reader.goOn();
    await new Promise(setImmediate);
    model.write('and the last');
    const pieces = reader.messages.map((message) => JSON.parse(message.slice('data: '.length)));
    const shown = pieces.reduce((before, { offset, text }) => before.slice(0, offset) + text, '');
    expect(shown).toBe(`${words.join('')}and the last`);
  });
});
