import type { Tool } from '@interlock/shared';
import { compileArguments } from '../plan/arguments.ts';
import { type Path, Site, type Workbench } from '../plan/compile-context.ts';
import type { ToolPlan } from '../plan/plan.ts';
import { spendOnSchema } from '../plan/schema-cost.ts';
import { holdsSecret, memberSchema } from '../values/schemas.ts';
import { isSecretMember } from '../values/secret-parts.ts';
import { schemaFault } from '../values/validate.ts';

function checkArgumentNames(site: Site, names: string[], owners: ToolPlan[], path: Path): void {
  names.forEach((name, index) => {
    const lacking = owners.find(({ tool }) => !memberSchema(tool.input, name));
    if (lacking)
      site.report('unknown-reference', `"${lacking.name}" has no argument "${name}". Choose one that it has.`, [
        ...path,
        index,
      ]);
  });
}

function compileVerify(site: Site, plan: ToolPlan, verify: NonNullable<Tool['verify']>): void {
  const lookup = site.find('tool', site.bench.plan.tools, verify.tool, ['verify', 'tool']);
  if (plan.tool.effect === 'read') {
    site.report('invalid-document', 'a read tool has no effect to look up. Remove "verify".', ['verify']);
  } else if (lookup && lookup.tool.effect !== 'read') {
    site.report('invalid-document', `"${lookup.name}" is not a read tool. Verify with one that changes nothing.`, [
      'verify',
      'tool',
    ]);
  }
  const sees = { key: { type: 'string' as const }, args: plan.tool.input };
  plan.verifyArgs = compileArguments(site, verify.args, lookup?.tool.input, ['verify', 'args'], { sees });
}

function compileTool(site: Site, plan: ToolPlan): void {
  const { tool } = plan;
  for (const key of ['input', 'output'] as const) {
    spendOnSchema(tool[key], 'check');
    const fault = schemaFault(tool[key]);
    if (fault) site.report('invalid-document', `${fault}.`, [key]);
  }
  if (tool.emptyWhen !== undefined) {
    if (tool.effect !== 'read')
      site.report('invalid-document', 'only a read tool can be empty. Remove "emptyWhen".', ['emptyWhen']);
    plan.emptyWhen = site.condition(tool.emptyWhen, ['emptyWhen'], { result: tool.output });
  }
  if (tool.approvalWaivedWhen !== undefined) {
    plan.waiver = site.condition(tool.approvalWaivedWhen, ['approvalWaivedWhen'], { args: tool.input });
  }
  if (tool.verify) compileVerify(site, plan, tool.verify);
  checkArgumentNames(site, tool.keyFrom, [plan], ['keyFrom']);
  tool.requires.forEach(({ tool: name, same }, index) => {
    const earlier = site.find('tool', site.bench.plan.tools, name, ['requires', index, 'tool']);
    if (!earlier) return;
    checkArgumentNames(site, same, [plan, earlier], ['requires', index, 'same']);
    earlier.requiredAs.push(same);
  });
}

export function compileTools(bench: Workbench): void {
  const { graph, tools } = bench.plan;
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
      rules: [],
      approvers: [],
      requiredAs: [],
    });
  }
  for (const plan of tools.values()) compileTool(new Site(bench, 'tool', plan.name), plan);
}
