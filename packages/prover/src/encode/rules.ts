import { type Expression, type Expressions, type RulePlan, readsOf, type ToolPlan } from '@interlock/engine';
import { type Atom, asCondition } from '../expressions/translate.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { Value } from '../values/value.ts';
import { approves } from './approvals.ts';
import { evaluate, type Given } from './evaluate.ts';
import { isMet } from './requires.ts';
import type { Scope } from './scope.ts';
import type { State } from './state.ts';

/** A condition that has been evaluated in some state. The engine evaluates it only if `guard` holds. */
export interface TestedCondition {
  expression: Expression;
  guard: Term;
  atoms: Atom[];
  yes: Term;
  no: Term;
}

/** A rule that has been evaluated in some state. */
export interface Judgement {
  id: string;
  applies: Term;
  holds: Term;
  tested: TestedCondition[];
}

export function test(
  scope: Scope,
  state: State,
  expression: Expression,
  given?: Given,
  guard: Term = TRUE,
): TestedCondition {
  const atoms: Atom[] = [];
  return { expression, guard, atoms, ...asCondition(scope.ctx, evaluate(scope, state, expression, given, atoms)) };
}

/** Evaluates the designer's rules. As in the engine, a rule whose `when` or `require` fails to evaluate is broken. */
export function judgeRules(scope: Scope, state: State, rules: RulePlan[], given?: Given): Judgement[] {
  const { t } = scope.ctx;
  return rules.map(({ id, when, require }) => {
    const condition = when && test(scope, state, when, given);
    const { yes, no } = condition ?? { yes: TRUE, no: FALSE };
    const requirement = test(scope, state, require, given, yes);
    const tested = condition ? [condition, requirement] : [requirement];
    return { id, applies: t.not(no), holds: t.or(no, t.and(yes, requirement.yes)), tested };
  });
}

/** Evaluates the designer's rules and `requires` for a call, whether a tool node or a specialist makes it. */
export function judgeCall(scope: Scope, state: State, { name, requires, rules }: ToolPlan, args: Value): Judgement[] {
  const judgements = judgeRules(scope, state, rules, new Map([['args', args]]));
  if (requires.length === 0) return judgements;
  const holds = scope.ctx.t.all(requires.map((requirement) => isMet(scope, state, requirement, args)));
  return [...judgements, { id: `requires:${name}`, applies: TRUE, holds, tested: [] }];
}

/** Evaluates the approval rule at a tool node. A specialist needs no such check, since it asks for approval itself. */
export function judgeApproval(
  scope: Scope,
  state: State,
  tool: ToolPlan,
  args: Value,
  expressions: Expressions,
): Judgement[] {
  if (tool.tool.effect !== 'irreversible') return [];
  const { t } = scope.ctx;
  const waiver = tool.waiver && test(scope, state, tool.waiver, new Map([['args', args]]));
  const reads = readsOf(expressions);
  const approvals = tool.approvers.map((approver) => approves(scope, state, approver, tool.name, reads));
  const waived = waiver?.yes ?? FALSE;
  return [
    {
      id: `approval:${tool.name}`,
      applies: t.not(waived),
      holds: t.or(waived, ...approvals),
      tested: waiver ? [waiver] : [],
    },
  ];
}
