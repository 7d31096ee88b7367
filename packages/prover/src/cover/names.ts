import { nodesAt, type Plan } from '@interlock/engine';
import { capitalised, type Kind, listed, type RunEvent, type Scenario } from '@interlock/shared';
import { locate } from '../common/locate.ts';
import type { ScenarioSet } from './scenario-set.ts';
import type { Threshold } from './thresholds.ts';
import { isUnhappyExit } from './trial.ts';
import { factWords, spaced, titleAt, type ValueFormatter } from './words.ts';

const PORT_PHRASES: Partial<Record<Kind, Record<string, string>>> = {
  tool: { ok: 'succeeds', empty: 'finds nothing', refused: 'is refused', error: 'fails', unknown: 'is not confirmed' },
  interrupt: { approved: 'is approved', rejected: 'is rejected', expired: 'expires' },
  receive: { ok: 'gets its event', expired: 'gets no event in time' },
  loop: { again: 'goes round', exhausted: 'runs out' },
  join: { ok: 'has every branch', partial: 'loses a branch', unknown: 'is not sure of a branch' },
};

function exitWords(plan: Plan, exit: string): string {
  const [path = '', port = ''] = exit.split('.');
  const kind = nodesAt(plan, path)[0]?.source.kind;
  const phrase = new Map(Object.entries((kind && PORT_PHRASES[kind]) ?? {})).get(port);
  return phrase ? `“${titleAt(plan, path)}” ${phrase}` : `“${titleAt(plan, path)}”: ${spaced(port)}`;
}

/**
 * Builds a title such as `“Route” with amount ₹49,999`, if the run tested the threshold. It gives only the scenario's own
 * values, so it stays true when the threshold is changed.
 */
export function thresholdTitle(
  plan: Plan,
  threshold: Threshold,
  events: RunEvent[],
  format: ValueFormatter,
): string | undefined {
  const { path, expression, start, end, side } = threshold;
  const tests = events.flatMap((event) => ('tested' in event && event.node === path ? (event.tested ?? []) : []));
  const tested = tests.filter((test) => test.expression === expression);
  if (tested.length === 0) return undefined;
  // If a loop tested the condition several times, it is not known which values to show.
  const facts =
    tested.length > 1
      ? []
      : tested.flatMap((test) => test.facts).filter((fact) => fact.start >= start && fact.end <= end);
  const { graph } = locate(plan, path).graph;
  const values = [...new Set(facts.map((fact) => factWords(format, fact, graph)))];
  const place = side === 'at' ? 'at' : `just ${side}`;
  return `“${titleAt(plan, path)}” with ${listed(values) || `a value ${place} its limit`}`;
}

/** Names each scenario after what only it covers and how it ends. Scenarios without failures come first. */
export function namedScenarios(plan: Plan, scenarioSet: ScenarioSet): Scenario[] {
  const taken = new Set<string>();
  const failuresIn = (exits: Iterable<string>): string[] => [...exits].filter((exit) => isUnhappyExit(plan, exit));
  const cases = scenarioSet.needed().map((one) => ({ ...one, isSmooth: failuresIn(one.exits).length === 0 }));
  return cases
    .sort((a, b) => Number(b.isSmooth) - Number(a.isSmooth))
    .map(({ scenario, own, title, ending }) => {
      const telling = failuresIn(own)[0] ?? own.find((exit) => !exit.endsWith('.next'));
      const baseName = `${capitalised(title ?? (telling ? exitWords(plan, telling) : 'straight through'))} → ${ending}`;
      let name = baseName;
      for (let number = 2; taken.has(name); number++) name = `${baseName} (${number})`;
      taken.add(name);
      return { ...scenario, name };
    });
}
