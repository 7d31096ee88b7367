import { type Quota, quoted, spaced, type ValueSchema } from '@interlock/shared';
import type { Reference } from '../expressions/references.ts';
import { type CompilationUnit, CompileContext, report } from '../plan/compile-context.ts';
import type { GraphPlan, Plan, ToolPlan } from '../plan/plan.ts';
import { holdsSecret } from '../values/schemas.ts';
import { amountSchemaOf } from '../wording/quotas.ts';

/** Only a keyed hash of `by` has to be stored, so it may read a secret, such as a card's number. */
const BY: ValueSchema = { writeOnly: true };

const describe = (name: string): string => `the quota ${quoted(spaced(name))}`;

function compileFor(context: CompileContext, name: string, quota: Quota, { tool, secretArgs, quotas }: ToolPlan): void {
  const sees = { args: tool.input };
  const amount =
    quota.amount === undefined
      ? undefined
      : context.expression(quota.amount, ['amount'], { sees, into: { type: 'number' } });
  const by =
    quota.by === undefined ? undefined : context.expression(quota.by, ['by'], { sees, into: BY, isArgument: true });
  // A part of a secret argument need not be marked as a secret itself.
  const isInSecretArgument = (read: Reference): boolean =>
    read.type === 'variable' && read.name === 'args' && secretArgs.has(read.members[0] ?? '');
  const isSecret = (read: Reference): boolean =>
    holdsSecret(read.schema) || context.unit.plan.fields.get(read.name)?.secret || isInSecretArgument(read);
  if (amount?.references.some((read) => isInSecretArgument(read) && !holdsSecret(read.schema)))
    context.report('secret-leak', 'An amount is stored and shown, so it cannot come from a secret.', ['amount']);
  quotas.push({ name, quota, amount, by, isBySecret: by?.references.some(isSecret) ?? false });
}

export function compileQuotas(unit: CompilationUnit): void {
  for (const [name, quota] of Object.entries(unit.plan.graph.quotas)) {
    const context = new CompileContext(unit, 'quota', name, () => describe(name));
    // Each tool has arguments of its own, so a quota is compiled once for each.
    for (const tool of new Set(quota.tools)) {
      const plan = context.find('tool', unit.plan.tools, tool, ['tools', quota.tools.indexOf(tool)]);
      if (plan) compileFor(context, name, quota, plan);
    }
  }
}

export function quotasOf(graphs: Iterable<GraphPlan>): Plan['quotas'] {
  const quotas: Plan['quotas'] = new Map();
  for (const { graph } of graphs) {
    for (const [name, quota] of Object.entries(graph.quotas))
      if (!quotas.has(name)) quotas.set(name, { ...quota, amountSchema: amountSchemaOf(quota, graph) });
  }
  return quotas;
}

/** Whether two quotas can share a count. */
export const haveSameLimit = (one: Quota, other: Quota): boolean =>
  one.max === other.max && one.windowMs === other.windowMs;

/** A quota's name stands for one count in a document and all of its subgraphs, so it must have one limit. */
export function checkQuotaNames(units: Iterable<CompilationUnit>): void {
  const first = new Map<string, Quota>();
  for (const unit of units) {
    for (const [name, quota] of Object.entries(unit.plan.graph.quotas)) {
      if (haveSameLimit(quota, first.get(name) ?? quota)) first.set(name, quota);
      else {
        const message =
          'A quota of this name elsewhere in the document has another limit or window. Make them the same to share one count, or rename one.';
        report(unit, 'duplicate-id', message, { quota: name }, { part: describe(name) });
      }
    }
  }
}
