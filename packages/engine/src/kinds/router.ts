import type { Test } from '@interlock/shared';
import type { Expression } from '../expressions/expression.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { failOn, testCondition } from '../run/rules/evaluate.ts';

export const router: Behaviour<'router', { cases: { port: string; when: Expression }[] }> = {
  compile: ({ cases }, context) => ({
    cases: cases.map(({ port, when }, index) => ({ port, when: context.condition(when, ['cases', index, 'when']) })),
  }),

  enter(at) {
    const tested: Test[] = [];
    for (const { port, when } of at.node.spec.cases) {
      const outcome = testCondition(at, port, when);
      if (outcome.error !== undefined) failOn(at, when, outcome.error);
      tested.push(outcome);
      if (outcome.holds) return { port, tested };
    }
    return { port: 'otherwise', tested };
  },
};
