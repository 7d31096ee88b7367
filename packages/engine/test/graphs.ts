import { readFileSync } from 'node:fs';
import { advance, compile, createRun, RollingCounts, resultOf, simulate } from '../src/index.ts';

export const fixtureText = (file) => readFileSync(new URL(`../../../fixtures/graphs/${file}`, import.meta.url), 'utf8');
export const fixture = (file) => JSON.parse(fixtureText(file));

export const INT = { type: 'integer' };
export const TEXT = { type: 'string' };
export const LOG = { type: 'array', items: TEXT, default: [], merge: 'append' };

export function tool(effect, more = {}) {
  const input = { type: 'object', properties: { amount: INT } };
  return {
    description: 'In rupees. Never empty. Not for real use.',
    effect,
    connection: 'bank',
    input,
    example: {},
    ...more,
  };
}

/** Nodes are `id: {kind, …}`, and edges are `from.port>to`. The nodes `start` and `done` are given. */
export function graph(nodes, edges, more = {}) {
  const all = { start: { kind: 'start' }, ...nodes, done: { kind: 'end', outcome: 'succeeded', ...nodes.done } };
  return {
    interlock: 1,
    name: 'Test',
    nodes: Object.entries(all).map(([id, node]) => ({ id, ...node })),
    edges: edges
      .trim()
      .split(/\s+/)
      .map((edge) => {
        const [from, port, to] = edge.split(/[.>]/);
        return { from, port, to };
      }),
    ...more,
  };
}

export function planOf(document) {
  const { plan, diagnostics } = compile(document);
  if (!plan) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return plan;
}

export const errorsOf = (document) => compile(document).diagnostics.filter(({ severity }) => severity === 'error');

/** Simulates a document. A reply may be given as its port alone. */
export function play(document, input = {}, replies = {}) {
  const listed = Object.entries(replies).map(([key, list]) => [
    key,
    [list].flat().map((reply) => (typeof reply === 'string' ? { port: reply } : reply)),
  ]);
  const { result, events, error } = simulate(planOf(document), {
    name: 'Test',
    input,
    replies: Object.fromEntries(listed),
  });
  return { ...result, events, error, of: (type) => events.filter((event) => event.type === type) };
}

/** Drives a run by hand, storing it as JSON between steps as a store would. */
export function drive(document, input = {}, id = 'run-1', budget = undefined) {
  const plan = planOf(document);
  const driver = {
    run: createRun(id, 'test key'),
    quotas: new RollingCounts(() => driver.run.snapshot.now),
    events: [],
    effects: [],
    send(next) {
      const stepped = advance(
        plan,
        { ...JSON.parse(JSON.stringify(driver.run)), quotas: driver.quotas },
        { now: driver.run.snapshot.now, ...next },
      );
      driver.run = stepped.run;
      driver.events.push(...stepped.events);
      driver.effects.push(...stepped.effects);
      return stepped;
    },
    last: (type, node) => driver.effects.findLast((effect) => effect.type === type && (!node || effect.node === node)),
    reply: (outcome, node) => driver.send({ type: 'called', id: driver.last('call', node).id, outcome }),
    result: () => resultOf(driver.run.snapshot, driver.events),
  };
  driver.send({ type: 'start', input, budget });
  return driver;
}
