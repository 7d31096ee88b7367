// Microseconds per step of a simulation, as the graph or the run grows. Flat rows are the point, not the figures.
import { simulate } from '../src/index.ts';
import { graph, INT, LOG, planOf, tool } from '../test/graphs.ts';

const rest = {
  state: { log: LOG, item: INT, items: { type: 'array', items: INT } },
  inputs: ['items'],
  tools: { note: tool('write', { concurrencySafe: true }) },
  limits: { maxSteps: 1_000_000 },
};
const note = (amount: string): object => ({ kind: 'tool', tool: 'note', args: { amount }, save: { log: "['noted']" } });

const SHAPES: Record<string, (size: number) => object> = {
  'chain of n calls': (size) => {
    const ids = Array.from({ length: size }, (_, index) => `n${index}`);
    const edges = ids.map((id, index) => `${id}.ok>${ids[index + 1] ?? 'done'}`);
    return graph(
      Object.fromEntries(ids.map((id) => [id, note('size(log)')])),
      `start.next>n0 ${edges.join(' ')}`,
      rest,
    );
  },
  'loop of n rounds': (size) =>
    graph(
      { rounds: { kind: 'loop', max: size }, a: note('size(log)') },
      'start.next>rounds rounds.again>a a.ok>rounds rounds.exhausted>done',
      rest,
    ),
  'foreach over n items': (size) =>
    graph(
      {
        every: { kind: 'foreach', items: 'items', as: 'item', maxItems: size },
        a: note('item'),
        meet: { kind: 'join' },
      },
      'start.next>every every.each>a a.ok>meet meet.ok>done',
      rest,
    ),
};

function microsecondsPerStep(shape: (size: number) => object, size: number): number {
  const plan = planOf(shape(size));
  const scenario = {
    name: 'Benchmark',
    input: { items: Array.from({ length: size }, (_, index) => index) },
    replies: { a: [{ port: 'ok', afterMs: 5 }] },
  };
  const samples = Array.from({ length: 7 }, () => {
    const before = process.cpuUsage();
    let steps = 0;
    while (steps < 10_000) steps += simulate(plan, scenario).result.entered.length;
    const { user, system } = process.cpuUsage(before);
    return (user + system) / steps;
  });
  return Math.round(samples.sort((a, b) => a - b)[3] ?? 0);
}

const SIZES = [100, 1000, 4900];
console.table(
  Object.fromEntries(
    Object.entries(SHAPES).map(([name, shape]) => [
      name,
      Object.fromEntries(SIZES.map((size) => [`n = ${size}`, microsecondsPerStep(shape, size)])),
    ]),
  ),
);
