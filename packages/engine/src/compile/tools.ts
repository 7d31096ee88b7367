import { capitalised, type Tool } from '@interlock/shared';
import { describeTool } from '../naming/names.ts';
import { compileArguments } from '../plan/arguments.ts';
import { type CompilationUnit, CompileContext, chooseAmong, type Path } from '../plan/compile-context.ts';
import type { ToolPlan } from '../plan/plan.ts';
import { spendOnSchema } from '../plan/schema-cost.ts';
import { memoized } from '../values/memoized.ts';
import { holdsSecret, memberSchema, objectSchema } from '../values/schemas.ts';
import { isSecretMember } from '../values/secret-parts.ts';
import { schemaFault } from '../values/validate.ts';
import { compileUndo } from './undo.ts';

/** The schema of `earlier`. It is kept, because a compiled expression is reused only with the identical schema. */
const callSchema = memoized(({ input, output }: Tool) => objectSchema({ args: input, result: output }));

function checkArgumentNames(context: CompileContext, names: string[], owners: ToolPlan[], path: Path): void {
  names.forEach((name, index) => {
    const lacking = owners.find(({ tool }) => !memberSchema(tool.input, name));
    if (!lacking) return;
    const known = Object.keys(lacking.tool.input.properties ?? {});
    context.unknown(
      `argument of ${describeTool(lacking.name)} called`,
      name,
      known,
      [...path, index],
      {},
      chooseAmong(known),
    );
  });
}

function compileVerify(context: CompileContext, plan: ToolPlan, verify: NonNullable<Tool['verify']>): void {
  const lookup = context.find('tool', context.unit.plan.tools, verify.tool, ['verify', 'tool']);
  if (plan.tool.effect === 'read') {
    context.report('invalid-document', 'A read tool has no effect to look up. Remove the look-up.', ['verify']);
  } else if (lookup && lookup.tool.effect !== 'read') {
    context.report(
      'invalid-document',
      `${describeTool(lookup.name)} is not a read tool. Look it up with one that changes nothing.`,
      ['verify', 'tool'],
    );
  }
  const sees = { key: { type: 'string' as const }, args: plan.tool.input };
  plan.verifyArgs = compileArguments(context, verify.args, lookup?.tool.input, ['verify', 'args'], { sees });
}

function compileTool(context: CompileContext, plan: ToolPlan): void {
  const { tool } = plan;
  for (const key of ['input', 'output'] as const) {
    spendOnSchema(tool[key], 'check');
    const fault = schemaFault(tool[key]);
    if (fault) context.report('invalid-document', `${capitalised(fault)}.`, [key]);
  }
  if (tool.emptyWhen !== undefined) {
    if (tool.effect !== 'read')
      context.report('invalid-document', 'Only a read tool can be empty. Remove this condition.', ['emptyWhen']);
    plan.emptyWhen = context.condition(tool.emptyWhen, ['emptyWhen'], { result: tool.output });
  }
  if (tool.approvalWaivedWhen !== undefined) {
    plan.waiver = context.condition(tool.approvalWaivedWhen, ['approvalWaivedWhen'], { args: tool.input });
  }
  if (tool.verify) compileVerify(context, plan, tool.verify);
  if (tool.undo) {
    plan.undo = compileUndo(context, tool, tool.undo);
    context.unit.plan.tools.get(tool.undo.tool)?.undoes.push(plan.name);
  }
  context.unit.plan.readsClock ||= tool.requires.some(({ withinMs }) => withinMs !== undefined);
  checkArgumentNames(context, tool.keyFrom, [plan], ['keyFrom']);
  tool.requires.forEach(({ tool: name, same, where, withinMs }, index) => {
    const earlier = context.find('tool', context.unit.plan.tools, name, ['requires', index, 'tool']);
    if (!earlier) return;
    checkArgumentNames(context, same, [plan, earlier], ['requires', index, 'same']);
    const sees = { args: tool.input, earlier: callSchema(earlier.tool) };
    const condition = where === undefined ? undefined : context.condition(where, ['requires', index, 'where'], sees);
    const requirement = { tool: name, same, where: condition, withinMs };
    plan.requires.push(requirement);
    earlier.requiredAs.push(requirement);
  });
}

export function compileTools(unit: CompilationUnit): void {
  const { graph, tools } = unit.plan;
  for (const [name, tool] of Object.entries(graph.tools)) {
    const secretArgs = Object.keys(tool.input.properties ?? {}).filter((arg) => isSecretMember(tool.input, arg));
    tools.set(name, {
      name,
      tool,
      secretArgs: new Set(secretArgs),
      secretResult: holdsSecret(tool.output),
      emptyWhen: undefined,
      waiver: undefined,
      verifyArgs: undefined,
      undo: undefined,
      undoes: [],
      rules: [],
      quotas: [],
      approvers: [],
      requires: [],
      requiredAs: [],
    });
  }
  for (const plan of tools.values())
    compileTool(new CompileContext(unit, 'tool', plan.name, () => `the tool ${describeTool(plan.name)}`), plan);
}
