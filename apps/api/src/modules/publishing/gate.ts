import { setImmediate } from 'node:timers/promises';
import {
  compile,
  describeRuleOfVerdict,
  edgeCoverage,
  overLimit,
  type Plan,
  runScenario,
  WORK_LIMITS,
  workDone,
} from '@interlock/engine';
import type { Prover } from '@interlock/prover';
import type { Evidence, GraphDocument, Obstacle, Override } from '@interlock/shared';
import { DomainError } from '../../platform/errors.ts';

const NOTHING_RUN = { rules: [], scenarios: [], coverage: { covered: 0, total: 0 } };
const MAX_NAMED = 5;
const UNPROVED = { broken: 'A rule is broken.', unknown: 'A rule is neither proved nor broken.' };

/** Compiles a document, proves its rules and plays its scenarios. A document with errors gets no plan. */
export async function examine(
  prover: Prover,
  document: GraphDocument,
  signal: AbortSignal,
): Promise<{ plan?: Plan; evidence: Evidence }> {
  const { plan, diagnostics } = compile(document);
  if (!plan) return { evidence: { diagnostics, ...NOTHING_RUN } };
  const [proof, played] = await Promise.all([prover.prove(document, { signal }), playScenarios(plan, signal)]);
  return { plan, evidence: { diagnostics: [...diagnostics, ...proof.diagnostics], rules: proof.rules, ...played } };
}

async function playScenarios(plan: Plan, signal: AbortSignal): Promise<Pick<Evidence, 'scenarios' | 'coverage'>> {
  const scenarios: Evidence['scenarios'] = [];
  const taken = new Set<string>();
  let work = 0;
  for (const scenario of plan.graph.scenarios) {
    if (work > WORK_LIMITS.scenarios) {
      const failures = [`Playing the scenarios before it ${overLimit(WORK_LIMITS.scenarios)}. Remove some.`];
      scenarios.push({ name: scenario.name, passed: false, status: 'failed', failures });
      break;
    }
    // This yields to the event loop, which real runs share.
    await setImmediate(undefined, { signal });
    const before = workDone();
    const { name, passed, failures, result, events } = runScenario(plan, scenario);
    work += workDone() - before;
    scenarios.push({ name, passed, status: result.status, failures });
    for (const edge of edgeCoverage(plan, [events]).taken) taken.add(edge);
  }
  return { scenarios, coverage: { covered: taken.size, total: plan.graph.edges.length } };
}

/** Lists everything that keeps a revision from being published. */
export function obstaclesIn({ diagnostics, rules, scenarios }: Evidence, plan?: Plan): Obstacle[] {
  const sentenceOf = (id: string): string => (plan ? describeRuleOfVerdict(plan, id) : '');
  return [
    ...diagnostics.flatMap(({ severity, code, message }): Obstacle[] =>
      severity === 'error' ? [{ type: 'error', name: code, message }] : [],
    ),
    ...rules.flatMap(({ id, verdict, reason = '' }): Obstacle[] =>
      verdict === 'broken' || verdict === 'unknown'
        ? [{ type: verdict, name: id, message: `${UNPROVED[verdict]} ${sentenceOf(id)} ${reason}`.trim() }]
        : [],
    ),
    ...scenarios.flatMap(({ name, passed, failures: [first] }): Obstacle[] =>
      passed ? [] : [{ type: 'scenario', name, message: `The scenario ${JSON.stringify(name)} fails. ${first}` }],
    ),
  ];
}

export function refusal(obstacles: Obstacle[]): DomainError {
  const sentences = obstacles.slice(0, MAX_NAMED).map(({ message }) => message);
  if (obstacles.length > MAX_NAMED) sentences.push(`${obstacles.length - MAX_NAMED} more are in "obstacles".`);
  if (obstacles.every(({ type }) => type === 'unknown')) sentences.push('Give an override with a reason for each.');
  return new DomainError('invalid', `This revision cannot be published. ${sentences.join(' ')}`, { obstacles });
}

/**
 * Throws unless the revision may be published, and returns the overrides that it needed. An override is dropped if its
 * rule was proved after all, as can happen when the solver has more time.
 */
export function passGate(evidence: Evidence, plan: Plan, offered: Override[]): Override[] {
  const reasons = new Map(offered.map(({ rule, reason }) => [rule, reason]));
  const obstacles = obstaclesIn(evidence, plan);
  const left = obstacles.filter(({ type, name }) => type !== 'unknown' || !reasons.has(name));
  if (left.length > 0) throw refusal(left);
  const ids = new Set(evidence.rules.map(({ id }) => id));
  const stray = offered.find(({ rule }) => !ids.has(rule));
  if (stray) throw new DomainError('invalid', `There is no rule ${JSON.stringify(stray.rule)} to override.`);
  return obstacles.map(({ name }) => ({ rule: name, reason: reasons.get(name) ?? '' }));
}
