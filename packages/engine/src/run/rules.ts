import type { JsonObject, Outcome, Test } from '@interlock/shared';
import type { Expressions, RulePlan, ToolPlan } from '../compile/plan.ts';
import { findApproval } from './approvals.ts';
import { test } from './evaluate.ts';
import { TALLY, tallyOf } from './tally.ts';
import { emit, Halt, problemAt, type Visit } from './turn.ts';

/** A rule that does not hold, and what to tell a person or a model. */
export interface Breach {
  rule: string;
  message: string;
}

function note(
  at: Visit,
  id: string,
  { applies, holds, tested, message }: { applies: boolean; holds: boolean; tested: Test[]; message?: string },
  description = '',
): Breach[] {
  const rule = at.scope.prefix + id;
  emit(at, { type: 'rule.checked', rule, applies, holds, tested, message });
  return holds ? [] : [{ rule, message: message ?? `The rule "${rule}" is broken. ${description}`.trim() }];
}

function checkRule(at: Visit, { id, description, when, require }: RulePlan, given?: JsonObject): Breach[] {
  const condition = when && test(at, 'when', when, given);
  if (condition && !condition.holds) {
    const failed = condition.error !== undefined;
    return note(at, id, { applies: failed, holds: !failed, tested: [condition] }, description);
  }
  const requirement = test(at, 'require', require, given);
  const tested = condition ? [condition, requirement] : [requirement];
  return note(at, id, { applies: true, holds: requirement.holds, tested }, description);
}

function breachesOf(at: Visit, rules: RulePlan[], given?: JsonObject): Breach[] {
  const breaches: Breach[] = [];
  for (const rule of rules) breaches.push(...checkRule(at, rule, given));
  return breaches;
}

export const describeBreaches = (breaches: Breach[]): string => breaches.map(({ message }) => message).join(' ');

export function blockOn(at: Visit, breaches: Breach[]): void {
  if (breaches.length === 0) return;
  const brokenRules = breaches.map(({ rule }) => rule);
  throw new Halt({ status: 'blocked', brokenRules, problem: problemAt(at, 'blocked', describeBreaches(breaches)) });
}

export function enforceArrivalRules(at: Visit): void {
  blockOn(at, breachesOf(at, at.node.rules));
}

export function enforceEndRules(at: Visit, status: Outcome): void {
  blockOn(at, breachesOf(at, at.graph.endRules, { status }));
}

function requiresBreaches(at: Visit, { name, tool }: ToolPlan, args: JsonObject): Breach[] {
  if (tool.requires.length === 0) return [];
  const unmet = tool.requires.filter(
    ({ tool: earlier, same }) => tallyOf(at, TALLY.satisfied(at, earlier, same, args)) === 0,
  );
  const wanted = unmet.map(
    ({ tool: earlier, same }) => `"${earlier}"${same.length > 0 ? ` with the same ${same.join(' and ')}` : ''}`,
  );
  const message = unmet.length > 0 ? `"${name}" needs an earlier call of ${wanted.join(', and of ')}.` : undefined;
  return note(at, `requires:${name}`, {
    applies: true,
    holds: unmet.length === 0,
    tested: [],
    message,
  });
}

/** The designer's rules and `requires`, for a call by a tool node or a specialist alike. */
export function callBreaches(at: Visit, plan: ToolPlan, args: JsonObject): Breach[] {
  return [...breachesOf(at, plan.rules, { args }), ...requiresBreaches(at, plan, args)];
}

/** Undefined where the call needs no approval; else the tests that found so, which may be none. */
export function approvalNeeded(at: Visit, plan: ToolPlan, args: JsonObject): Test[] | undefined {
  if (plan.tool.effect !== 'irreversible') return undefined;
  const tested = plan.waiver ? [test(at, 'waiver', plan.waiver, { args })] : [];
  if (!tested[0]?.holds) return tested;
  note(at, `approval:${plan.name}`, { applies: false, holds: true, tested });
  return undefined;
}

/** For a tool node, whose arguments `args` came from `expressions`. A specialist asks for approval itself. */
export function approvalBreaches(at: Visit, plan: ToolPlan, args: JsonObject, expressions: Expressions): Breach[] {
  const tested = approvalNeeded(at, plan, args);
  return tested
    ? note(at, `approval:${plan.name}`, { applies: true, tested, ...findApproval(at, plan, expressions) })
    : [];
}
