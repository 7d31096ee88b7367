import { expect, test } from 'vitest';
import { graph, planOf, TEXT, tool } from '../../test/graphs.ts';
import { clerk } from '../../test/specialists.ts';
import { advance, createRun, openInterrupts, scenarioOf, simulate } from '../index.ts';

const DAY_MS = 86_400_000;

/** Starts a run whose model a person plays. Each move is made a day after it was asked for. */
function played(document) {
  const [plan, run, events] = [planOf(document), createRun('run-1', 'test key'), []];
  const send = (input) => {
    const stepped = advance(plan, run, { now: run.snapshot.now, ...input });
    events.push(...stepped.events);
    return stepped;
  };
  const started = send({ type: 'start', input: {}, played: ['default'], now: 1 });
  const open = () => openInterrupts(run.snapshot)[0];
  const move = (port, value) =>
    send({ type: 'answer', id: open().id, answer: { port, value }, now: run.snapshot.now + DAY_MS });
  return { plan, run, events, started, send, open, move };
}

test('neither a budget of time nor the limit of a fan-out runs out while a person thinks', () => {
  const nodes = {
    both: { kind: 'fanout', branches: ['one', 'two'], timeoutMs: 1000 },
    clerk: { kind: 'specialist', instructions: 'Help.', writes: ['reply'], budget: { ms: 1000 } },
    greet: { kind: 'say', text: 'Hello.' },
    meet: { kind: 'join' },
  };
  const edges = 'start.next>both both.one>clerk both.two>greet greet.next>meet clerk.succeeded>meet meet.ok>done';
  const { run, started, move } = played(graph(nodes, edges, { state: { reply: TEXT } }));
  expect([run.snapshot.status, started.wakeAt]).toEqual(['waiting', null]);
  move('succeeded', { reply: 'Done.' });
  expect(run.snapshot.status).toBe('succeeded');
});

test('an answer that does not fit is sent back with the reason, as it is to a model', () => {
  const { open, move } = played(clerk());
  move('succeeded', {});
  expect(open().turn.last).toMatchObject({ port: 'denied', message: expect.stringContaining('reply') });
});

test('playing the model approves nothing, and the run can be saved as a scenario', () => {
  const { plan, events, open, move, send } = played(
    clerk({ tools: ['pay'] }, { tools: { pay: tool('irreversible') } }),
  );
  expect(move('call', { tool: 'pay', args: { amount: 5 } }).effects.map(({ type }) => type)).toEqual(['ask']);
  expect(open().tool).toBe('pay');
  send({ type: 'called', id: move('approved').effects[0].id, outcome: { port: 'ok', value: {} } });
  move('succeeded', { reply: 'Paid.' });
  expect(simulate(plan, scenarioOf(plan, events, 'Played')).result).toMatchObject({
    status: 'succeeded',
    calls: { pay: 1 },
  });
});

test('the question names a specialist that has no label by its title', () => {
  expect(played(clerk()).open().question).toBe('Play the model of “Clerk”.');
});
