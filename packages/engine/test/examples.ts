import { readdirSync } from 'node:fs';
import { fixture, planOf } from './graphs.ts';

const files = readdirSync(new URL('../../../fixtures/graphs', import.meta.url), { recursive: true });

/** Every valid example graph. */
export const EXAMPLES = files
  .filter((file) => /^(?!invalid|.*expected).*json$/.test(file))
  .map((file) => ({ file, plan: planOf(fixture(file)) }));

export const SCENARIOS = EXAMPLES.flatMap(({ file, plan }) =>
  plan.graph.scenarios.map((scenario) => ({ file, name: scenario.name, plan, scenario })),
);
