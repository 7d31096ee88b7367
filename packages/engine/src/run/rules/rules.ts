import { type EventOf, type JsonObject, type Outcome, period, type Rule, type Test } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import type { Expressions, RequirementPlan, RulePlan, ToolPlan } from '../../plan/plan.ts';
import type { Reader } from '../../values/validate.ts';
import { describeEarlierCalls, describeRule, withAuthorsNote } from '../../wording/rules.ts';
import { Halt, nextSeq, nodePath, problemAt, scopeName, type Visit } from '../state/context.ts';
import { findApproval } from './approvals.ts';
import { testCondition } from './evaluate.ts';
import { whyUnmet } from './requires.ts';

/** A rule that does not hold. */
export interface Violation {
  rule: string;
  message: string;
  /** The same in the names that a model knows. */
  forModel: string;
}

type RuleCheck = Pick<EventOf<'rule.checked'>, 'applies' | 'holds' | 'tested' | 'message'> & { forModel?: string };

/** Emits a `rule.checked` event, and adds the rule to `violations` if it does not hold. */
function note(at: Visit, id: string, check: RuleCheck, violations: Violation[], source?: Rule): void {
  const { applies, holds, tested, message } = check;
  const rule = at.scope.prefix + id;
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'rule.checked',
    node: nodePath(at),
    rule,
    applies,
    holds,
    tested,
    message,
    scope: scopeName(at),
  });
  if (holds) return;
  if (!source) violations.push({ rule, message: message ?? '', forModel: check.forModel ?? '' });
  else {
    const when = source.when ? ` when \`${source.when}\`` : '';
    violations.push({
      rule,
      message: withAuthorsNote(`A rule is broken. ${describeRule(source, at.graph.graph)}`, source),
      forModel: withAuthorsNote(`The rule "${id}" is broken. It requires \`${source.require}\`${when}.`, source),
    });
  }
}

function checkRule(at: Visit, { when, require }: RulePlan, given?: JsonObject): RuleCheck {
  const condition = when && testCondition(at, 'when', when, given);
  if (condition && !condition.holds) {
    const failed = condition.error !== undefined;
    return { applies: failed, holds: !failed, tested: [condition] };
  }
  const requirement = testCondition(at, 'require', require, given);
  return { applies: true, holds: requirement.holds, tested: condition ? [condition, requirement] : [requirement] };
}

function violationsOf(at: Visit, rules: RulePlan[], given?: JsonObject): Violation[] {
  const violations: Violation[] = [];
  for (const rule of rules) note(at, rule.id, checkRule(at, rule, given), violations, rule.source);
  return violations;
}

export const describeViolations = (violations: Violation[], reader: Reader = 'person'): string =>
  violations.map(({ message, forModel }) => (reader === 'person' ? message : forModel)).join(' ');

function blockOn(at: Visit, violations: Violation[]): void {
  if (violations.length === 0) return;
  const brokenRules = violations.map(({ rule }) => rule);
  throw new Halt({ status: 'blocked', brokenRules, problem: problemAt(at, 'blocked', describeViolations(violations)) });
}

export function enforceArrivalRules(at: Visit): void {
  if (at.node.rules.length > 0) blockOn(at, violationsOf(at, at.node.rules));
}

export function enforceEndRules(at: Visit, status: Outcome): void {
  blockOn(at, violationsOf(at, at.graph.endRules, { status }));
}

/** Words a requirement in the names that a model knows. It quotes the condition, and none of the fields' values. */
function requirementForModel({ tool, same, where, withinMs }: RequirementPlan): string {
  const agreeing = same.length > 0 ? ` with the same ${same.join(' and ')}` : '';
  const recent = withinMs === undefined ? '' : ` that ended at most ${period(withinMs)} ago`;
  const condition = where ? ` for which \`${where.source}\` holds, where \`earlier\` is that call` : '';
  return `"${tool}"${agreeing}${recent}${condition}`;
}

function checkRequires(at: Visit, { name, tool, requires }: ToolPlan, args: JsonObject): RuleCheck {
  const shortfalls = requires.map((requirement) => whyUnmet(at, requirement, args));
  if (!shortfalls.some(Boolean)) return { applies: true, holds: true, tested: [], message: undefined };
  const isUnmet = (_: unknown, index: number): boolean => shortfalls[index] !== undefined;
  const ageMs = shortfalls.find((shortfall) => shortfall?.ageMs)?.ageMs;
  const age = ageMs ? ` The last one is ${period(ageMs)} old.` : '';
  const wanted = requires.filter(isUnmet).map(requirementForModel).join(', and of ');
  return {
    applies: true,
    holds: false,
    tested: shortfalls.flatMap((shortfall) => shortfall?.tested ?? []),
    message: `${describeTool(name)} needs an earlier call of ${describeEarlierCalls(tool.requires.filter(isUnmet), at.graph.graph)}.${age}`,
    forModel: `"${name}" needs an earlier call of ${wanted}.${age}`,
  };
}

/** Checks the author's rules and the tool's `requires` for a call by a tool node or a specialist. */
export function callViolations(at: Visit, plan: ToolPlan, args: JsonObject): Violation[] {
  const violations = violationsOf(at, plan.rules, { args });
  if (plan.tool.requires.length > 0) note(at, `requires:${plan.name}`, checkRequires(at, plan, args), violations);
  return violations;
}

/** Returns undefined if the call needs no approval. Otherwise returns the failed test of its waiver, if it has one. */
export function approvalNeeded(at: Visit, plan: ToolPlan, args: JsonObject): Test[] | undefined {
  if (plan.tool.effect !== 'irreversible') return undefined;
  const tested = plan.waiver ? [testCondition(at, 'waiver', plan.waiver, { args })] : [];
  if (!tested[0]?.holds) return tested;
  note(at, `approval:${plan.name}`, { applies: false, holds: true, tested }, []);
  return undefined;
}

/**
 * Blocks the run if a tool node's call breaks a rule or lacks an approval. `args` are the values of `expressions`. A
 * specialist does not use this, because it asks for approval itself.
 */
export function enforceCallRules(at: Visit, plan: ToolPlan, args: JsonObject, expressions: Expressions): void {
  const violations = callViolations(at, plan, args);
  const tested = approvalNeeded(at, plan, args);
  if (tested)
    note(at, `approval:${plan.name}`, { applies: true, tested, ...findApproval(at, plan, expressions) }, violations);
  blockOn(at, violations);
}
