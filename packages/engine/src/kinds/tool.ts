import { checkSettles, compileArguments, compileWrites, savesSecret } from '../plan/arguments.ts';
import { type Expressions, known } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { argumentsFault, startCall } from '../run/calls/calls.ts';
import { matchCall } from '../run/ledger/repeats.ts';
import { reserve } from '../run/ledger/reservations.ts';
import { settleCalls } from '../run/ledger/settles.ts';
import { checkQuotas } from '../run/quotas/shares.ts';
import { valuesOrFail } from '../run/rules/evaluate.ts';
import { enforceCallRules } from '../run/rules/rules.ts';
import { savedValues } from '../run/saved-values.ts';
import { writeAll } from '../run/state/fields.ts';

export const tool: Behaviour<'tool', { args: Expressions; save: Expressions }> = {
  compile(node, context) {
    const { tools } = context.unit.plan;
    const plan = context.find('tool', tools, node.tool, ['tool']);
    const args = compileArguments(context, node.args, plan?.tool.input, ['args']);
    const save = compileWrites(context, node.save, 'save', 'ok', { result: plan?.tool.output ?? {} });
    checkSettles(context, node.settles);
    context.uses.calls.push({ tool: node.tool, args });
    if (plan && savesSecret(context, save)) plan.secretResult = true;
    return { args, save };
  },

  enter(at) {
    const { source, spec } = at.node;
    const plan = known(at.graph.tools, source.tool);
    const args = valuesOrFail(at, spec.args);
    const fault = argumentsFault(plan, args);
    if (fault) return { port: 'error', code: 'invalid_args', message: fault };
    enforceCallRules(at, plan, args, spec.args);
    const match = matchCall(at, plan, args);
    const shares = checkQuotas(at, plan, args, match);
    if (typeof shares === 'string') return { port: 'refused', code: 'quota', message: shares };
    reserve(at, startCall(at, plan, args, match), shares);
    return undefined;
  },

  onCall(at, end, { args }) {
    const { port, code, message } = end;
    const changes = port === 'ok' ? writeAll(at, savedValues(at, at.node.spec.save, end)) : undefined;
    settleCalls(at, port, args);
    return changes ? { port, changes } : { port, code, message };
  },
};
