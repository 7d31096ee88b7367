import { finalStatusSchema, type Rule, type ValueSchema } from '@interlock/shared';
import { type CompilationUnit, CompileContext, report } from '../plan/compile-context.ts';
import type { RulePlan } from '../plan/plan.ts';
import { nameOfRuleByPlace } from '../wording/rules.ts';

const STATUS_SCHEMA: ValueSchema = { type: 'string', enum: finalStatusSchema.options };

function compileRule(context: CompileContext, rule: Rule): void {
  const { plan } = context.unit;
  const compiled = (sees?: Record<string, ValueSchema>): RulePlan => ({
    id: rule.id,
    source: rule,
    when: rule.when === undefined ? undefined : context.condition(rule.when, ['when'], sees),
    require: context.condition(rule.require, ['require'], sees),
  });
  // Each tool has arguments of its own, so a rule is compiled once for each.
  for (const name of new Set([rule.at.tool ?? []].flat())) {
    const tool = context.find('tool', plan.tools, name, ['at', 'tool']);
    tool?.rules.push(compiled({ args: tool.tool.input }));
  }
  let atNodes: RulePlan | undefined;
  for (const id of new Set([rule.at.node ?? []].flat())) {
    atNodes ??= compiled();
    context.find('node', plan.nodes, id, ['at', 'node'])?.rules.push(atNodes);
  }
  if (rule.at.end) plan.endRules.push(compiled({ status: STATUS_SCHEMA }));
}

export function compileRules(unit: CompilationUnit): void {
  const ids = new Set<string>();
  for (const rule of unit.plan.graph.rules) {
    const describe = (): string => nameOfRuleByPlace(rule, unit.plan.graph);
    if (ids.has(rule.id))
      report(
        unit,
        'duplicate-id',
        'Another rule has the same name. Rename one.',
        { rule: rule.id },
        { part: describe() },
      );
    ids.add(rule.id);
    compileRule(new CompileContext(unit, 'rule', rule.id, describe), rule);
  }
}
