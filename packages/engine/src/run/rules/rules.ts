import type { EventOf, JsonObject, Outcome, Rule, Test } from '@interlock/shared';
import type { Expressions, RulePlan, ToolPlan } from '../../plan/plan.ts';
import { describeRule, withAuthorsNote } from '../../wording/rules.ts';
import { Halt, nextSeq, nodePath, problemAt, scopeName, type Visit } from '../state/context.ts';
import { findApproval } from './approvals.ts';
import { test } from './evaluate.ts';
import { isRequirementMet } from './requires.ts';

/** A rule that does not hold, and what to tell a person or a model. */
export interface Breach {
  rule: string;
  message: string;
}

type Finding = Pick<EventOf<'rule.checked'>, 'applies' | 'holds' | 'tested' | 'message'>;

/** Records a check, and adds it to `breaches` if it does not hold. */
function note(at: Visit, id: string, finding: Finding, breaches: Breach[], source?: Rule): void {
  const { applies, holds, tested, message } = finding;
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
  const sentence = source ? withAuthorsNote(describeRule(source, at.graph.graph), source) : '';
  breaches.push({ rule, message: message ?? `The rule "${rule}" is broken. ${sentence}`.trim() });
}

function findingOn(at: Visit, { when, require }: RulePlan, given?: JsonObject): Finding {
  const condition = when && test(at, 'when', when, given);
  if (condition && !condition.holds) {
    const failed = condition.error !== undefined;
    return { applies: failed, holds: !failed, tested: [condition] };
  }
  const requirement = test(at, 'require', require, given);
  return { applies: true, holds: requirement.holds, tested: condition ? [condition, requirement] : [requirement] };
}

function breachesOf(at: Visit, rules: RulePlan[], given?: JsonObject): Breach[] {
  const breaches: Breach[] = [];
  for (const rule of rules) note(at, rule.id, findingOn(at, rule, given), breaches, rule.source);
  return breaches;
}

export const describeBreaches = (breaches: Breach[]): string => breaches.map(({ message }) => message).join(' ');

function blockOn(at: Visit, breaches: Breach[]): void {
  if (breaches.length === 0) return;
  const brokenRules = breaches.map(({ rule }) => rule);
  throw new Halt({ status: 'blocked', brokenRules, problem: problemAt(at, 'blocked', describeBreaches(breaches)) });
}

export function enforceArrivalRules(at: Visit): void {
  if (at.node.rules.length > 0) blockOn(at, breachesOf(at, at.node.rules));
}

export function enforceEndRules(at: Visit, status: Outcome): void {
  blockOn(at, breachesOf(at, at.graph.endRules, { status }));
}

function findingOnRequires(at: Visit, { name, tool }: ToolPlan, args: JsonObject): Finding {
  const unmet = tool.requires.filter(({ tool: earlier, same }) => !isRequirementMet(at, earlier, same, args));
  const wanted = unmet.map(
    ({ tool: earlier, same }) => `"${earlier}"${same.length > 0 ? ` with the same ${same.join(' and ')}` : ''}`,
  );
  const message = unmet.length > 0 ? `"${name}" needs an earlier call of ${wanted.join(', and of ')}.` : undefined;
  return { applies: true, holds: unmet.length === 0, tested: [], message };
}

/** The designer's rules and `requires`, for a call by a tool node or a specialist alike. */
export function callBreaches(at: Visit, plan: ToolPlan, args: JsonObject): Breach[] {
  const breaches = breachesOf(at, plan.rules, { args });
  if (plan.tool.requires.length > 0) note(at, `requires:${plan.name}`, findingOnRequires(at, plan, args), breaches);
  return breaches;
}

/** Undefined where the call needs no approval; else the tests that found so, which may be none. */
export function approvalNeeded(at: Visit, plan: ToolPlan, args: JsonObject): Test[] | undefined {
  if (plan.tool.effect !== 'irreversible') return undefined;
  const tested = plan.waiver ? [test(at, 'waiver', plan.waiver, { args })] : [];
  if (!tested[0]?.holds) return tested;
  note(at, `approval:${plan.name}`, { applies: false, holds: true, tested }, []);
  return undefined;
}

/** For a tool node, whose arguments `args` came from `expressions`. A specialist asks for approval itself. */
export function enforceCallRules(at: Visit, plan: ToolPlan, args: JsonObject, expressions: Expressions): void {
  const breaches = callBreaches(at, plan, args);
  const tested = approvalNeeded(at, plan, args);
  if (tested)
    note(at, `approval:${plan.name}`, { applies: true, tested, ...findApproval(at, plan, expressions) }, breaches);
  blockOn(at, breaches);
}
