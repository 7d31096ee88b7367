import { soleVariable } from '../../expressions/expression.ts';
import { describeField } from '../../naming/names.ts';
import { type CompilationUnit, report, reportAtNode, reportAtTool } from '../../plan/compile-context.ts';
import { approvedFields, branchesOf, known, type NodePlan } from '../../plan/plan.ts';
import { warnOfDifferentLimits } from './approval-limits.ts';
import { warnOfWeakDescriptions } from './descriptions.ts';
import { warnOfLookUps } from './look-ups.ts';

function warnOfUnused(unit: CompilationUnit, order: NodePlan[]): void {
  const { nodes, fields, tools } = unit.plan;
  const reached = new Set(order);
  for (const { id } of [...nodes.values()].filter((node) => !reached.has(node))) {
    reportAtNode(unit, 'unreachable-node', 'No path leads to it. Connect it, or delete it.', { node: id });
  }
  for (const field of [...fields.keys()].filter((name) => !unit.named.has(name))) {
    const part = `the field ${describeField(unit.plan.graph, field)}`;
    report(unit, 'unused-field', 'Nothing reads or writes it. Use it, or delete it.', { field }, { part });
  }
  const called = [...nodes.values()].flatMap(({ uses }) => uses.calls.map(({ tool }) => tool));
  for (const name of new Set(called)) called.push(tools.get(name)?.undo?.tool ?? name);
  const used = new Set([...called, ...called.map((name) => tools.get(name)?.tool.verify?.tool)]);
  for (const tool of [...tools.keys()].filter((name) => !used.has(name))) {
    reportAtTool(unit, 'unused-tool', 'No node calls it. Use it, or delete it.', { tool });
  }
}

function warnOfComputedArguments(unit: CompilationUnit, node: NodePlan): void {
  const { nodes, tools } = unit.plan;
  const [call] = node.definition.calls === 'tool' ? node.uses.calls : [];
  const plan = call && tools.get(call.tool);
  if (!call || plan?.tool.effect !== 'irreversible' || plan.approvers.length === 0) return;
  const shown = new Set<string | undefined>([
    ...plan.approvers.flatMap((id) => approvedFields(known(nodes, id))),
    ...branchesOf(node).flatMap(({ fork }) => fork.forks?.itemField ?? []),
  ]);
  for (const [name, expression] of call.args) {
    const field = soleVariable(expression);
    if (shown.has(field)) continue;
    const advice = field
      ? `Have the approval show ${describeField(unit.plan.graph, field)}.`
      : 'Put it in a field first, and show that field.';
    const message = `The approver does not see this value. ${advice}`;
    reportAtNode(unit, 'computed-argument', message, { node: node.id, path: ['args', name] });
  }
}

export function warn(unit: CompilationUnit, order: NodePlan[]): void {
  warnOfUnused(unit, order);
  for (const node of order) warnOfComputedArguments(unit, node);
  warnOfDifferentLimits(unit);
  warnOfLookUps(unit);
  warnOfWeakDescriptions(unit);
}
