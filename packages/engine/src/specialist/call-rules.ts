import type { JsonObject } from '@interlock/shared';
import type { ToolPlan } from '../plan/plan.ts';
import { testCondition } from '../run/rules/evaluate.ts';
import { callViolations, type Violation } from '../run/rules/rules.ts';
import { type AtSpecialist, agentOf } from './toolbox.ts';

/** Stands for whoever is about to be asked, who may well be none of the earlier approvers. */
const NEXT_PERSON = 'next';

function violationsWith(at: AtSpecialist, plan: ToolPlan, args: JsonObject, people: string[]): Violation[] {
  const agent = agentOf(at);
  agent.approval = { tool: plan.name, people };
  try {
    return callViolations(at, plan, args);
  } finally {
    delete agent.approval;
  }
}

/** Checks a call's rules before anyone is asked. For `approvers()`, the approval that it will need counts as given. */
export function violationsBeforeApproval(at: AtSpecialist, plan: ToolPlan, args: JsonObject): Violation[] {
  const willAsk =
    at.graph.countedApprovals.has(plan.name) &&
    plan.tool.effect === 'irreversible' &&
    !(plan.waiver && testCondition(at, 'waiver', plan.waiver, { args }).holds);
  return willAsk ? violationsWith(at, plan, args, [NEXT_PERSON]) : callViolations(at, plan, args);
}

/** Checks a call's rules again once `people` have approved it, if they depend on who that was or on the time. */
export function violationsAfterApproval(
  at: AtSpecialist,
  plan: ToolPlan,
  args: JsonObject,
  people: string[],
): Violation[] {
  const conditions = [
    ...plan.rules.flatMap(({ when, require }) => [when, require]),
    ...plan.requires.map(({ where }) => where),
  ];
  const mayDiffer =
    plan.requires.some(({ withinMs }) => withinMs !== undefined) ||
    conditions.some((condition) =>
      condition?.references.some(({ type }) => ['approvers', 'now', 'since'].includes(type)),
    );
  return mayDiffer ? violationsWith(at, plan, args, people) : [];
}
