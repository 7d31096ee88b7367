// CPU time for a step of a simulation, which should stay the same as the graph or the run grows.
import type { Scenario } from '../../packages/interlock/src/index.ts';
import { mediansOf } from '../growth/rows.ts';
import { interlock } from '../support/built.ts';
import { chainGraph, fanOutGraph, loopGraph, numbersBelow } from '../support/graphs.ts';
import { against, figure, printHead, printRow } from '../support/report.ts';

const SIZES = [100, 1000, 4900];

type Shape = (size: number) => [document: object, input: Scenario['input']];

const SHAPES: Record<string, Shape> = {
  'A chain of n calls': (size) => [chainGraph(size), { count: 0 }],
  'A loop of n rounds': (size) => [loopGraph(size), {}],
  'A foreach over n items': (size) => [fanOutGraph(size), { items: numbersBelow(size) }],
};

/** Returns a function that takes one sample, in microseconds a step. */
function samplerOf([document, input]: ReturnType<Shape>): () => number {
  const { plan } = interlock.compile(document);
  if (!plan) throw new Error('The graph has errors.');
  return () => {
    const before = process.cpuUsage();
    let steps = 0;
    while (steps < 19_000) {
      const { result } = interlock.simulate(plan, { name: 'Benchmark', input });
      if (result.status !== 'succeeded') throw new Error(`The simulation ended ${result.status}.`);
      steps += result.entered.length;
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / steps;
  };
}

printHead(['CPU µs a step', ...SIZES.map((size) => `n = ${figure(size)}`), 'Growth', 'Target']);
for (const [name, shape] of Object.entries(SHAPES)) {
  const samplers = SIZES.map((size) => samplerOf(shape(size)));
  const costs = await mediansOf(7, samplers, async (sample) => sample());
  printRow([name, ...costs.map(figure), ...against(Number(costs.at(-1)) / Number(costs[0]), { atMost: 1.5 })]);
}
