import { known, type Plan, play, type Simulation } from '@interlock/engine';
import type { JsonObject, Reply, ValueSchema } from '@interlock/shared';
import { type Domain, valuesOf } from './brute-force.ts';
import type { Dice } from './dice.ts';

/** Runs the real engine once, on a random input and random replies. Most of the replies are successes. */
export function randomRun(plan: Plan, domain: Domain, dice: Dice): Simulation {
  const anyOf = (schema: ValueSchema): JsonObject => dice.pick(valuesOf(schema, domain)) as JsonObject;
  const portOf = (usual: string, ...others: string[]): string => (dice.chance(65) ? usual : dice.pick(others));
  return play(plan, anyOf(plan.root.input), ({ effect, snapshot }): Reply => {
    const graph = known(plan.graphs, snapshot.scopes[effect.scope]?.graph ?? '');
    switch (effect.type) {
      case 'call':
        return {
          port: portOf('ok', 'refused', 'error', 'unknown'),
          value: anyOf(known(graph.tools, effect.tool).tool.output),
        };
      case 'ask': {
        const question = snapshot.pending[effect.id];
        const port = portOf('approved', 'rejected');
        return { port, value: anyOf((question?.type === 'question' && question.interrupt.answers[port]) || {}) };
      }
      case 'receive':
        return { port: portOf('ok', 'expired'), value: anyOf(known(graph.events, effect.event).schema) };
      case 'delay':
        return { port: 'next' };
      case 'classify':
        return { port: dice.pick([...effect.intents.map(({ port }) => port), 'unsure']) };
      case 'model': {
        const calls = dice
          .some(effect.tools, 80)
          .map(({ name, input }) => ({ tool: name, args: anyOf(input), port: portOf('ok', 'error') }));
        return { port: portOf('succeeded', 'refused', 'failed'), value: anyOf(effect.writes), calls };
      }
    }
  });
}
