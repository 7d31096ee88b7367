import {
  type Expectation,
  type Json,
  listed,
  locate,
  numberFormatOf,
  period,
  quoted,
  type RunResult,
  type Scenario,
  sentenceCase,
  spaced,
} from '@interlock/shared';
import { describeField, describeNodeAt, describePort, describeTool } from '../naming/names.ts';
import type { Plan } from '../plan/plan.ts';
import { canonicalJson } from '../values/hash.ts';
import { describeValue } from '../values/words.ts';
import { nameOfRuleAt } from '../wording/rules.ts';
import { unknownNames } from './names.ts';
import { type Simulation, simulate } from './simulate.ts';

export interface ScenarioOutcome extends Omit<Simulation, 'error'> {
  name: string;
  passed: boolean;
  /** Each way in which the run differs from what was expected, the most important first. */
  failures: string[];
}

/** Words a node, or one of its ports, that a scenario names as `node` or `node.port`. */
function describePlace({ graph }: Plan, place: string): string {
  const [path = '', port] = place.split('.');
  const node = describeNodeAt(graph, path);
  return port === undefined ? `reach ${node}` : `leave ${node} by ${describePort(locate(graph, path)?.node, port)}`;
}

export function unmetExpectations(plan: Plan, expect: Expectation, result: RunResult): string[] {
  const { graph } = plan;
  const inWords = (value: Json): string => describeValue(value, numberFormatOf(graph));
  function differences<Value>(
    what: string,
    expected: Value | undefined,
    actual: Value | undefined,
    describe = inWords as (value: Value) => string,
  ): string[] {
    if (expected === undefined || (actual !== undefined && canonicalJson(expected) === canonicalJson(actual)))
      return [];
    const found = actual === undefined ? 'there is none' : `it is ${describe(actual)}`;
    return [`Expected ${what} to be ${describe(expected)}, but ${found}.`];
  }
  function differencesByKey(what: (key: string) => string, expected: object = {}, actual: object = {}): string[] {
    const values = new Map(Object.entries(actual));
    return Object.entries(expected).flatMap(([key, value]) => differences(what(key), value, values.get(key)));
  }
  const ofStatus = (status: string): string => quoted(sentenceCase(status));
  const ofRules = (ids: string[]): string => listed(ids.map((id) => nameOfRuleAt(plan, id))) || 'no rule';
  function brokenRules(expected: string[] | undefined, actual: string[]): string[] {
    if (!expected || canonicalJson(expected.toSorted()) === canonicalJson(actual.toSorted())) return [];
    return [`Expected the run to break ${ofRules(expected)}, but it broke ${ofRules(actual)}.`];
  }

  const seen = new Set([...result.entered, ...result.path]);
  const { status, cause, problem } = result;
  const stopped = problem?.message && ['failed', 'blocked'].includes(cause ?? status);
  const why = [
    cause ? ` It would have been ${ofStatus(cause)}, but for an irreversible call.` : '',
    stopped ? ` At ${describeNodeAt(graph, problem.node)}: ${problem.message}` : '',
  ].join('');
  return [
    ...differences('the status', expect.status, status, ofStatus).map((failure) => failure + why),
    ...differences('the cause', expect.cause, cause, ofStatus),
    ...differences('the end', expect.end, result.end, (id) => describeNodeAt(graph, id)),
    ...(expect.visits ?? [])
      .filter((place) => !seen.has(place))
      .map((place) => `Expected the run to ${describePlace(plan, place)}, but it did not.`),
    ...(expect.avoids ?? [])
      .filter((place) => seen.has(place))
      .map((place) => `Expected the run not to ${describePlace(plan, place)}, but it did.`),
    ...differencesByKey((tool) => `the number of calls of ${describeTool(tool)}`, expect.calls, result.calls),
    ...differencesByKey((node) => `what ${describeNodeAt(graph, node)} is called with`, expect.args, result.args),
    ...differencesByKey((field) => `the field ${describeField(graph, field)}`, expect.state, result.state),
    ...differencesByKey((name) => `the output ${quoted(spaced(name))}`, expect.output, result.output),
    ...differences('the reply', expect.reply, result.reply),
    ...differences('what was said', expect.said, result.said),
    ...brokenRules(expect.brokenRules, result.brokenRules),
    ...differences('the time taken', expect.elapsedMs, result.elapsedMs, period),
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
  const failures = faults.length > 0 ? faults : unmetExpectations(plan, scenario.expect ?? {}, result);
  return { name: scenario.name, passed: failures.length === 0, failures, result, events };
}
