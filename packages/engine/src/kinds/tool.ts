import type { JsonObject } from '@interlock/shared';
import { checkSettles, compileArguments, compileWrites } from '../plan/arguments.ts';
import { type Expressions, known } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { argumentsFault, noteMasking, startCall } from '../run/calls/calls.ts';
import { matchCall } from '../run/ledger/repeats.ts';
import { settleCalls } from '../run/ledger/settles.ts';
import { valueOrFail, valuesOrFail } from '../run/rules/evaluate.ts';
import { enforceCallRules } from '../run/rules/rules.ts';
import type { Visit } from '../run/state/context.ts';
import { isSecretField, writeAll } from '../run/state/fields.ts';
import { rememberSecrets } from '../run/state/secrets.ts';
import type { CallEnd } from '../run/state/snapshot.ts';
import { withoutEchoes } from '../values/echoes.ts';

/**
 * Evaluates a node's `save`. Secret fields are computed from the real result. The other fields are computed from a copy
 * with those secrets masked, because the result may repeat them elsewhere.
 */
function savedValues(at: Visit, save: Expressions, { result = null, secretResult }: CallEnd): JsonObject {
  if (secretResult === undefined) return valuesOrFail(at, save, { result });
  const secret = valuesOrFail(at, new Map([...save].filter(([name]) => isSecretField(at.graph)(name))), {
    result: secretResult,
  });
  rememberSecrets(at, Object.values(secret));
  const shown = { result: withoutEchoes(result, Object.values(secret)) };
  noteMasking(at, result, shown.result);
  return Object.fromEntries([...save].map(([name, value]) => [name, secret[name] ?? valueOrFail(at, value, shown)]));
}

export const tool: Behaviour<'tool', { args: Expressions; save: Expressions }> = {
  compile(node, context) {
    const { tools, fields } = context.unit.plan;
    const plan = context.find('tool', tools, node.tool, ['tool']);
    const args = compileArguments(context, node.args, plan?.tool.input, ['args']);
    const save = compileWrites(context, node.save, 'save', 'ok', { result: plan?.tool.output ?? {} });
    checkSettles(context, node.settles);
    context.uses.calls.push({ tool: node.tool, args });
    for (const [field, { references }] of save) {
      if (plan && fields.get(field)?.secret && references.some(({ name }) => name === 'result'))
        plan.secretResult = true;
    }
    return { args, save };
  },

  enter(at) {
    const { source, spec } = at.node;
    const plan = known(at.graph.tools, source.tool);
    const args = valuesOrFail(at, spec.args);
    const fault = argumentsFault(plan, args);
    if (fault) return { port: 'error', code: 'invalid_args', message: fault };
    enforceCallRules(at, plan, args, spec.args);
    startCall(at, plan, args, matchCall(at, plan, args));
    return undefined;
  },

  onCall(at, end, { args }) {
    const { port, code, message } = end;
    const changes = port === 'ok' ? writeAll(at, savedValues(at, at.node.spec.save, end)) : undefined;
    settleCalls(at, port, args);
    return changes ? { port, changes } : { port, code, message };
  },
};
