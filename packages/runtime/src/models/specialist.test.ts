import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { line, toolOf } from '../testing/graphs.ts';
import { modelServer } from '../testing/model-server.ts';
import { collect, gate, testRuntime } from '../testing/runtimes.ts';
import { createModels } from './index.ts';
import { askSpecialist } from './specialist.ts';

const TEXT = { type: 'string' };
const takes = (properties) => ({ input: { type: 'object', properties, required: Object.keys(properties) } });

const clerk = (more = {}) =>
  line(
    [
      [
        {
          id: 'clerk',
          kind: 'specialist',
          instructions: 'Help.',
          reads: ['message'],
          writes: ['reply'],
          tools: ['look', 'pay'],
          ...more,
        },
        'succeeded',
      ],
    ],
    {
      state: { message: TEXT, reply: TEXT, total: { type: 'integer' }, hidden: { ...TEXT, default: 'not for it' } },
      inputs: ['message'],
      tools: {
        look: toolOf('read', takes({ what: TEXT })),
        pay: toolOf('irreversible', { ...takes({ amount: { type: 'integer' } }), requires: [{ tool: 'look' }] }),
        wipe: toolOf('write'),
        unlock: toolOf('write', takes({ code: { ...TEXT, writeOnly: true } })),
      },
    },
  );

describe.each(['openai-compatible', 'anthropic'])('a specialist on %s', (provider) => {
  async function work(script, more, runOptions) {
    const { config, requests } = await modelServer(script, provider);
    const tools = { look: vi.fn(({ what }) => ({ found: what })), pay: vi.fn(), wipe: vi.fn(), unlock: vi.fn() };
    const runtime = testRuntime({ tools, models: createModels({ default: config }) });
    const run = await (await runtime.load(clerk(more))).run({ message: 'Pay my rent' }, runOptions);
    return { run, runtime, requests, tools };
  }
  const look = (what) => ({ tool: 'look', args: { what } });

  it('looks, pays once that is approved, answers, and accounts for it all', async () => {
    const { run, runtime, requests, tools } = await work([
      { calls: [look('rent'), look('balance')] },
      { calls: [{ tool: 'pay', args: { amount: 900 } }] },
      { text: 'Paid.' },
    ]);
    expect([run.interrupts, tools.pay.mock.calls]).toMatchObject([[{ tool: 'pay', shows: { amount: 900 } }], []]);
    expect(await runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' })).toMatchObject({
      status: 'succeeded',
      state: { reply: 'Paid.' },
      usage: { modelCalls: 3, tokens: 45, toolCalls: 3 },
    });
    expect(requests.map((request) => request.tools.includes('pay'))).toEqual([false, true, true]);
    expect(requests[1].text).toMatch(/Pay my rent.*found\W+rent.*found\W+balance/);
    expect(requests[2].text).not.toMatch(/not for it|wipe/);
  });

  it('is told what was wrong with each call, and reaches nothing by it', async () => {
    const calls = [
      { tool: 'look', args: '{"what": ' },
      { tool: 'look', args: '[1]' },
      look(7),
      { tool: 'wipe' },
      { tool: 'functions.look' },
      { tool: 'pay', args: { amount: 1 } },
    ];
    const { run, requests } = await work([{ calls, answer: { reply: 'Early' } }, { text: 'Sorry.' }]);
    expect(run).toMatchObject({ status: 'succeeded', state: { reply: 'Sorry.' }, usage: { toolCalls: 0 } });
    expect(requests[1].text).toMatch(
      /not valid JSON.*not an object.*args.what must be text.*There is no tool.*No tool has this name.*needs an earlier call.*by itself/,
    );
  });

  it('puts an invalid answer right', async () => {
    const script = [{ text: 'Nine.' }, { answer: { total: 'nine' } }, { text: '```json\n{"total": 9}\n```' }];
    const { run, requests } = await work(script, { writes: ['total'] });
    expect(run.state.total).toBe(9);
    expect(requests[2].text).toMatch(/total is missing.*total must be a whole number/);
  });

  it('asks again after a 429 and after a cut stream, whose calls are not made', async () => {
    const busy = { error: { status: 429, headers: { 'retry-after': '0' } } };
    const { run } = await work([{ calls: [look('half')], cut: 'drop' }, busy, { text: 'Here.' }]);
    expect(run).toMatchObject({ status: 'succeeded', usage: { modelCalls: 2, toolCalls: 0 } });
  });

  it.each([
    [{ error: { status: 429, headers: { 'retry-after': '0' } } }, 'failed', 'answered 429', 3],
    [{ error: { status: 401, message: 'Bad key sk-scripted-key' } }, 'failed', 'Bad key ***', 1],
    [{ refusal: 'I will not.' }, 'refused', 'I will not.', 1],
    [{ calls: [{ tool: 'no-answer', args: { outcome: 'no_result', reason: 'None.' } }] }, 'no_result', 'None.', 1],
    [{ text: 'Rent is', truncated: true }, 'exhausted', 'Rent is', 1],
    [{ text: 'Still looking.', calls: [look('more')] }, 'exhausted', 'Still looking.', 10],
  ])('ends as its model does (%#)', async (turn, status, message, count) => {
    const { run, requests } = await work([turn]);
    expect([run.status, run.problem.message, requests.length]).toEqual([
      status,
      expect.stringContaining(message),
      count,
    ]);
  });

  it('takes a prompt to cost no less than the server counted for the one before', async () => {
    const turn = (what) => ({ calls: [look(what)], usage: [3000, 20] });
    const { run, requests } = await work([turn('a'), turn('b'), turn('c')], { budget: { tokens: 8000 } });
    expect([run.status, run.usage.tokens, requests.length]).toEqual(['exhausted', 6040, 2]);
    expect(requests[1].body.max_tokens).toBeLessThan(8000 - 2 * 3020);
  });

  it('sends no request that its budget of tokens cannot pay for', async () => {
    const { run, requests } = await work([{ calls: [look('a')], usage: [500, 300] }], { budget: { tokens: 1000 } });
    expect([run.status, run.usage.tokens, requests.length]).toEqual(['exhausted', 800, 1]);
  });

  it('is cut off by its budget of time', async () => {
    expect((await work([{ text: 'Hm', cut: 'hang' }], { budget: { ms: 200 } })).run.status).toBe('exhausted');
  });

  it('shows its text as it comes, also to one who comes late, and stores no piece', async () => {
    const end = gate();
    const { run, runtime } = await work([{ text: 'One moment, please.', until: end.act() }], {}, { wait: false });
    const [early, late] = [[], []];
    runtime.watchText(run.id, ({ text }) => early.push(text));
    await vi.waitFor(() => expect(early.join('')).toBe('One moment, please.'), 30_000);
    runtime.watchText(run.id, (text) => late.push(text));
    end.open();
    const events = await collect(runtime.events(run.id));
    const request = events.find(({ type }) => type === 'model.requested').seq;
    expect(late).toEqual([{ type: 'model.text', node: 'clerk', request, offset: 0, text: 'One moment, please.' }]);
    expect(events.map(({ type }) => type)).not.toContain('model.text');
  });

  it('shows no text as it comes where it handles a secret', async () => {
    const script = [
      { text: 'Using 481516', calls: [{ tool: 'unlock', args: { code: '481516' } }] },
      { text: '481516!' },
    ];
    const { run, runtime, tools } = await work(script, { tools: ['unlock'] }, { wait: false });
    const shown = vi.fn();
    runtime.watchText(run.id, shown);
    expect(JSON.stringify(await collect(runtime.events(run.id)))).not.toContain('481516');
    expect([shown.mock.calls, tools.unlock.mock.calls[0][0]]).toEqual([[], { code: '481516' }]);
  });
});

it('a reply that is still coming when the time is nearly up is handed back as far as it came', async () => {
  const models = createModels({ default: (await modelServer([{ text: 'So far', cut: 'hang' }])).config });
  const effect = { instructions: '', reads: {}, writes: {}, tools: [], messages: [], checks: [] };
  const ask = (deadline, show) => askSpecialist(models, { ...effect, deadline }, new AbortController().signal, show);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const deadline = Date.now() + 2000;
  const reply = await ask(deadline, () => vi.advanceTimersByTime(1999));
  expect(reply).toMatchObject({ spent: 'time', text: 'So far', requests: 1 });
  expect(await ask(deadline)).toEqual({ spent: 'time', requests: 0, tokens: 0 });
});

it('a specialist without its model fails, and names it', async () => {
  const tools = { look() {}, pay() {}, wipe() {}, unlock() {} };
  const run = await (await testRuntime({ tools }).load(clerk({ model: 'large' }))).run({ message: 'Hi' });
  expect([run.status, run.problem.message]).toEqual([
    'failed',
    expect.stringMatching(/No model is configured.*"large"/),
  ]);
});

describe('a classifier with a model', () => {
  const intents = [{ port: 'pay', examples: ['Send money'] }];
  const choose = (intent) => ({ calls: [{ tool: 'choose-intent', args: { intent } }] });

  it.each([
    ['small', choose('pay'), 'pay', 15],
    ['small', { text: '"pay".' }, 'pay', 15],
    ['small', choose('unsure'), 'unsure', 15],
    ['small', choose('constructor'), 'unsure', 15],
    ['small', { refusal: 'pay' }, 'unsure', 15],
    ['small', { error: { status: 500 } }, 'unsure', 0],
    ['absent', choose('pay'), 'unsure', 0],
  ])('%s, given %j, leaves by %s', async (model, turn, port, tokens) => {
    const models = createModels({ small: (await modelServer([turn])).config });
    const document = line([[{ id: 'sort', kind: 'classifier', text: '"Send money"', intents, model }, 'pay']]);
    const { path, usage } = await (await testRuntime({ models }).load(document)).run();
    expect([path[1], usage.tokens]).toEqual([`sort.${port}`, tokens]);
  });
});
