import type { Expectation, RunResult, Scenario } from '@interlock/shared';
import type { Plan } from '../plan/plan.ts';
import { canonicalJson } from '../values/hash.ts';
import { unknownNames } from './names.ts';
import { type Simulation, simulate } from './simulate.ts';

export interface ScenarioOutcome extends Omit<Simulation, 'error'> {
  name: string;
  passed: boolean;
  /** Each way in which the run differs from what was expected, the most important first. */
  failures: string[];
}

function differences(what: string, expected: unknown, actual: unknown): string[] {
  if (expected === undefined || (actual !== undefined && canonicalJson(expected) === canonicalJson(actual))) return [];
  return [
    `Expected ${what} to be ${JSON.stringify(expected)}, but ${actual === undefined ? 'there is none' : `it is ${JSON.stringify(actual)}`}.`,
  ];
}

function differencesByKey(describe: (key: string) => string, expected: object = {}, actual: object = {}): string[] {
  const values = new Map(Object.entries(actual));
  return Object.entries(expected).flatMap(([key, value]) => differences(describe(key), value, values.get(key)));
}

export function unmetExpectations(expect: Expectation, result: RunResult): string[] {
  const seen = new Set([...result.entered, ...result.path]);
  const { status, cause, problem } = result;
  const stopped = problem?.message && ['failed', 'blocked'].includes(cause ?? status);
  const why = [
    cause ? ` It would have been ${JSON.stringify(cause)}, but for an irreversible call.` : '',
    stopped ? ` At "${problem.node}": ${problem.message}` : '',
  ].join('');
  return [
    ...differences('the status', expect.status, status).map((failure) => failure + why),
    ...differences('the cause', expect.cause, cause),
    ...differences('the end', expect.end, result.end),
    ...(expect.visits ?? [])
      .filter((place) => !seen.has(place))
      .map((place) => `Expected the run to visit ${place}, but it did not.`),
    ...(expect.avoids ?? [])
      .filter((place) => seen.has(place))
      .map((place) => `Expected the run to avoid ${place}, but it went there.`),
    ...differencesByKey((tool) => `the number of calls of ${tool}`, expect.calls, result.calls),
    ...differencesByKey((node) => `the arguments of ${node}`, expect.args, result.args),
    ...differencesByKey((field) => `the field ${field}`, expect.state, result.state),
    ...differencesByKey((name) => `the output ${name}`, expect.output, result.output),
    ...differences('the reply', expect.reply, result.reply),
    ...differences('what was said', expect.said, result.said),
    ...differences('the broken rules', expect.brokenRules?.toSorted(), result.brokenRules.toSorted()),
    ...differences('the time taken in ms', expect.elapsedMs, result.elapsedMs),
  ];
}

/**
 * Simulates a scenario, and checks the run against the scenario's `expect`.
 *
 * @example
 * for (const scenario of plan.graph.scenarios) {
 *   const { passed, failures } = runScenario(plan, scenario);
 *   if (!passed) console.error(scenario.name, failures);
 * }
 */
export function runScenario(plan: Plan, scenario: Scenario): ScenarioOutcome {
  return judge(plan, scenario, simulate(plan, scenario));
}

export function judge(plan: Plan, scenario: Scenario, { result, events, error }: Simulation): ScenarioOutcome {
  const faults = [...unknownNames(plan, scenario), ...(error === undefined ? [] : [error])];
  const failures = faults.length > 0 ? faults : unmetExpectations(scenario.expect ?? {}, result);
  return { name: scenario.name, passed: failures.length === 0, failures, result, events };
}
