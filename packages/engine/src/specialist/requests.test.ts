import { describe, expect, test } from 'vitest';
import { planOf, play, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';
import { fingerprint, revealArgs, scenarioOf } from '../index.ts';

const look = (amount) => ({ tool: 'look', args: { amount } });
const amounts = (calls) => calls.map(({ args }) => args.amount);

describe('reads', () => {
  test('run together up to the limit, and each result goes to its own call', () => {
    const document = clerk({ tools: ['look'], maxConcurrent: 2 });
    const run = work(document);
    const [first, second, ...others] = run.asks(look(1), look(2), look(3));
    expect(others).toEqual([]);
    const [third] = run.ends(second, { n: 2 });
    run.ends(third, { n: 3 });
    expect(run.last('model').turn).toBe(1);
    run.ends(first, { n: 1 });
    expect(run.told().map(({ index, result }) => result.n - index)).toEqual([1, 1, 1]);
    run.answers({ reply: 'Done' });
    const { calls } = scenarioOf(planOf(document), run.events, 'Saved').replies.clerk[0];
    expect(calls).toMatchObject([1, 2, 3].map((n) => ({ args: { amount: n }, value: { n } })));
  });

  test('never run beside a write', () => {
    const run = work(clerk({ tools: ['look', 'note'] }));
    const reads = run.asks(look(1), look(2), { tool: 'note', args: { amount: 3 } }, look(4));
    expect([amounts(reads), run.ends(reads[0])]).toEqual([[1, 2], []]);
    const write = run.ends(reads[1]);
    expect([amounts(write), amounts(run.ends(write[0]))]).toEqual([[3], [4]]);
  });

  test('cannot outrun a rule that counts them', () => {
    const rules = [{ id: 'twice', at: { tool: 'look' }, require: "calls('look') < 2" }];
    const run = work(clerk({ tools: ['look'] }, { rules }));
    const [first] = run.asks(look(1), look(2), look(3));
    run.ends(run.ends(first)[0]);
    expect(run.told().map(({ port }) => port)).toEqual(['ok', 'ok', 'denied']);
  });

  test('wait for one that they require', () => {
    const tools = { detail: tool('read', { requires: [{ tool: 'look' }] }) };
    const run = work(clerk({ tools: ['look', 'detail'] }, { tools }));
    expect(run.ends(run.asks('look', 'detail')[0])).toMatchObject([{ tool: 'detail' }]);
  });

  test('are all given up when the time is, and all sent again after a crash', () => {
    const [late, crashed] = [1, 2].map(() => work(clerk({ tools: ['look'], budget: { ms: 50 } })));
    const ids = late.asks(look(1), look(2)).map(({ id }) => ({ type: 'abort', id }));
    expect([late.send({ type: 'tick', now: 50 }).effects, late.result().status]).toEqual([ids, 'exhausted']);
    crashed.asks(look(1), look(2));
    expect(crashed.send({ type: 'recover' }).effects).toMatchObject([look(1), look(2)]);
  });

  test('run one by one in a scenario', () => {
    const calls = [1, 2].map((amount) => ({ ...look(amount), port: 'ok' }));
    const { events } = play(clerk({ tools: ['look'] }), {}, { clerk: { port: 'no_result', calls } });
    const steps = events.flatMap(({ type }) => type.match(/^call\.(.*)/)?.[1] ?? []);
    expect(steps).toEqual(['started', 'ended', 'started', 'ended']);
  });
});

describe('maxTools', () => {
  const described = (description, more) => tool('read', { description, ...more });
  const tools = {
    weather: described('The forecast for a city.'),
    list_invoices: described('The invoices of a customer.'),
    find_order: described('Looks a purchase up.'),
    refund: described('Gives money back.', { requires: [{ tool: 'find_order' }] }),
  };
  const asked = (message, maxTools) => work(clerk({ tools: Object.keys(tools), maxTools }, { tools }), { message });

  test('offers the tools that fit the request', () => {
    expect(asked('Show my last invoice', 1).offered()).toEqual(['list_invoices']);
    expect(asked('Forecasts for my city, and my invoices', 2).offered()).toEqual(['weather', 'list_invoices']);
  });

  test('offers first what the most relevant one requires', () => {
    const run = asked('I want to be refunded', 1);
    expect(run.offered()).toEqual(['find_order']);
    run.ends(run.asks('find_order')[0]);
    expect(run.offered()).toEqual(['refund']);
  });
});

test('a secret that the model gives reaches its tool, and neither the snapshot nor an event', () => {
  const input = { type: 'object', properties: { code: { ...TEXT, writeOnly: true } } };
  const run = work(clerk({ tools: ['unlock'] }, { tools: { unlock: tool('irreversible', { input }) } }));
  const expectHidden = () =>
    expect(JSON.stringify([run.run.snapshot, run.events, run.effects])).not.toMatch(/48151[xyz]/);
  const calls = [
    { tool: 'unlok', args: { code: '48151x' } },
    { tool: 'unlock', args: { code: '48151y' } },
    { tool: 'unlok', args: { pin: '48151z' } },
  ];
  run.says({ text: 'Trying 48151y.', calls });
  expectHidden();
  run.send({ type: 'answer', id: run.last('ask').id, answer: { port: 'approved' } });
  expect(revealArgs(run.run, run.last('call'))).toEqual({ code: '48151y' });
  run.ends(run.last('call'), { echo: 'Took 48151y' });
  expectHidden();
  run.answers({ reply: 'I used 48151y.' });
  expectHidden();
  expect(run.result().state.reply).toBe('I used ***.');
});

test('a call that repeats a secret in an argument that is not secret is not made', () => {
  const input = { type: 'object', properties: { code: { ...TEXT, writeOnly: true }, note: TEXT } };
  const run = work(clerk({ tools: ['unlock'] }, { tools: { unlock: tool('write', { input }) } }));
  run.says({ calls: [{ tool: 'unlock', args: { code: '481516', note: 'The code was 481516' } }] });
  expect(run.of('call.started')).toEqual([]);
  expect(run.told()[0].message).toContain('"note" repeats a secret');
  expect(JSON.stringify([run.run.snapshot, run.events, run.effects])).not.toContain('481516');
});

test('keys that say nothing new leave the fingerprint alone', () => {
  const of = (node) => fingerprint(planOf(clerk(node)));
  expect(of({ maxConcurrent: 4, checks: { required: [], claims: [] } })).toBe(of({}));
  expect(new Set([{}, { maxConcurrent: 1 }, { maxTools: 1 }, { checks: { quotes: ['reply'] } }].map(of)).size).toBe(4);
});
