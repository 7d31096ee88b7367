import { isFinal, scenarioSchema } from '@interlock/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLES, SCENARIOS } from '../../test/examples.ts';
import { fixture, planOf } from '../../test/graphs.ts';
import { classifyByExamples } from '../classify/examples.ts';
import { createRun } from '../run/state/snapshot.ts';
import { advance } from '../run/step.ts';
import { runScenario } from './expect.ts';
import { simulatedQuotas } from './quotas.ts';
import { scenarioOf } from './scenario-of.ts';
import { simulate } from './simulate.ts';
import { fits, standIn } from './stand-in.ts';

test.each(SCENARIOS)('$file, $name: saved again, it passes with the same result', ({ plan, scenario }) => {
  const original = simulate(plan, scenario);
  const saved = scenarioSchema.parse(
    scenarioOf(plan, original.events, 'Saved', { startAt: scenario.startAt, used: scenario.used }),
  );
  const { failures, result } = runScenario(plan, saved);
  expect(failures).toEqual([]);
  // A key depends on the secret arguments, which get stand-ins.
  const withoutKeys = ({ effects, ...rest }) => ({ ...rest, effects: effects.map(({ key, ...effect }) => effect) });
  expect(withoutKeys(result)).toEqual(withoutKeys(original.result));
  expect(saved.expect.status).toBe(original.result.status);
});

const EPOCH = 1_800_000_000_000;

/** Drives a run as a server does: replies come in any order and at any time, or never. `pick` chooses from a list. */
function runForReal(plan, input, pick) {
  const run = createRun('real', 'key');
  run.quotas = simulatedQuotas(plan, run.snapshot);
  const events = [];
  let waiting = [];
  let wakeAt = null;
  let now = EPOCH;

  function feed(given) {
    const stepped = advance(plan, run, { ...given, now });
    events.push(...stepped.events);
    wakeAt = stepped.wakeAt;
    for (const effect of stepped.effects) {
      const reply = effect.type === 'abort' ? undefined : replyTo(effect);
      waiting = waiting.filter(({ reply: { id } }) => id !== effect.id);
      if (reply) waiting.push({ at: now + pick([1, 3, 40, 700]), reply: { ...reply, id: effect.id } });
    }
  }

  function replyTo(effect) {
    const { tools } = plan.graphs.get(run.snapshot.scopes[effect.scope]?.graph ?? '');
    if (effect.type === 'classify') return { type: 'classified', port: classifyByExamples(effect).port };
    if (effect.type === 'delay') return undefined;
    if (effect.type === 'receive')
      return pick([undefined, { type: 'event', event: { value: plan.graph.events[effect.event].example } }]);
    if (effect.type === 'ask') {
      const { answers } = run.snapshot.pending[effect.id].interrupt;
      const port = pick(['approved', 'approved', 'approved', ...Object.keys(answers)]);
      return { type: 'answer', answer: { port, value: standIn(answers[port]) } };
    }
    if (effect.type === 'model') {
      const calls = effect.tools.map(({ name, input }) => ({ calls: [{ tool: name, args: standIn(input) }] }));
      const reply = pick([{ port: 'succeeded', value: standIn(effect.writes) }, { port: 'no_result' }, ...calls]);
      return { type: 'modelled', reply: { requests: 1, tokens: 10, ...reply } };
    }
    const ok = { port: 'ok', value: tools.get(effect.tool).tool.example ?? {} };
    const troubles = [
      { port: 'error', transient: true },
      { port: 'refused', message: 'No.' },
      { port: 'empty' },
      { port: 'ok', value: 7 },
    ];
    const outcome = pick([...Array(effect.effect === 'read' ? 30 : 3).fill(ok), ...troubles, undefined, undefined]);
    return outcome && { type: 'called', outcome };
  }

  feed({ type: 'start', input });
  while (!isFinal(run.snapshot.status)) {
    const [next] = waiting.sort((a, b) => a.at - b.at);
    const isReply = next && next.at <= (wakeAt ?? Number.POSITIVE_INFINITY);
    now = isReply ? next.at : wakeAt;
    feed(isReply ? waiting.shift().reply : { type: 'tick' });
  }
  return events;
}

test.each(EXAMPLES)(
  '$file: any real run, with its retries and look-ups, is saved as a scenario that passes',
  ({ plan }) => {
    const inputs = plan.graph.scenarios.map(({ input }) => input);
    fc.assert(
      fc.property(fc.constantFrom(...inputs), fc.infiniteStream(fc.noBias(fc.nat())), (input, numbers) => {
        const events = runForReal(plan, input, (list) => list[numbers.next().value % list.length]);
        const saved = scenarioOf(plan, events, 'Saved');
        expect(runScenario(plan, saved).failures).toEqual([]);
        expect(saved.expect.status).toBe(events.at(-1).status);
      }),
      { seed: 1, numRuns: 25 },
    );
  },
  60_000,
);

test('a secret gets a stand-in that fits its field and the argument that it goes to', () => {
  const document = fixture('transfer.json');
  document.state.otp.minLength = 5;
  document.tools.verify_otp.input.properties.code.pattern = '^[A-Z]{2}-\\d{4}$';
  const plan = planOf(document);
  const scenario = plan.graph.scenarios.find(({ name }) => name === 'A new payee needs a code');
  scenario.replies.ask_code[0].value.otp = 'XY-4821';
  const saved = scenarioOf(plan, simulate(plan, scenario).events, 'Saved');
  expect(saved.replies.ask_code).toEqual([{ port: 'approved', value: { otp: 'AA-0000' } }]);
  expect(runScenario(plan, saved)).toMatchObject({ passed: true, result: { status: 'succeeded' } });
});

test('a run that still waits, or was cancelled, is expected to go as far as it went', () => {
  const { plan, scenario } = SCENARIOS.find(({ name }) => name === '₹75,000 is reviewed');
  const { events } = simulate(plan, scenario);
  const waiting = events.slice(0, events.findIndex(({ type }) => type === 'interrupt.opened') + 1);
  const cancelled = [
    ...waiting,
    { type: 'run.ended', seq: waiting.length + 1, at: 0, status: 'cancelled', brokenRules: [] },
  ];
  for (const partial of [waiting, cancelled]) {
    const saved = scenarioOf(plan, partial, 'Saved');
    expect(saved.expect).toEqual({ visits: expect.arrayContaining(['route.high']) });
    expect(runScenario(plan, saved).failures).toEqual([]);
  }
});

test.each([
  { type: 'string', minLength: 12 },
  { type: 'string', maxLength: 4 },
  { type: 'string', pattern: '^(sk|pk)_[a-f0-9]{8,}x?$' },
  { type: 'string', pattern: '^[1-9]+$', minLength: 6 },
  { type: 'string', format: 'uuid' },
  { type: 'integer', minimum: 100000, maximum: 999999 },
  { type: 'number', exclusiveMinimum: 0 },
  { enum: ['b', 'c'] },
  { type: 'array', minItems: 2, items: { type: 'boolean' } },
  { type: 'object', required: ['pin'], properties: { pin: { type: 'string', pattern: '^\\d{4}$' } } },
])('a stand-in fits %j', (schema) => {
  expect(fits(schema, standIn(schema))).toBe(true);
});
