import { compileArguments, compileWrites } from '../compile/arguments.ts';
import { type Expressions, known } from '../compile/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { argumentsFault, startCall } from '../run/calls.ts';
import { computedAll } from '../run/evaluate.ts';
import { enforceCallRules } from '../run/rules.ts';
import { writeAll } from '../run/state.ts';

export const tool: Behaviour<'tool', { args: Expressions; save: Expressions }> = {
  compile(node, site) {
    const { tools, fields } = site.bench.plan;
    const plan = site.find('tool', tools, node.tool, ['tool']);
    const args = compileArguments(site, node.args, plan?.tool.input, ['args']);
    const save = compileWrites(site, node.save, 'save', 'ok', { result: plan?.tool.output ?? {} });
    site.uses.calls.push({ tool: node.tool, args });
    for (const [field, { references }] of save) {
      if (plan && fields.get(field)?.secret && references.some(({ name }) => name === 'result'))
        plan.secretResult = true;
    }
    return { args, save };
  },

  enter(at) {
    const { source, spec } = at.node;
    const plan = known(at.graph.tools, source.tool);
    const args = computedAll(at, spec.args);
    const fault = argumentsFault(plan, args);
    if (fault) return { port: 'error', code: 'invalid_args', message: fault };
    enforceCallRules(at, plan, args, spec.args);
    startCall(at, plan, args);
    return undefined;
  },

  onCall(at, { port, result = null, code, message }) {
    return port === 'ok'
      ? { port, changes: writeAll(at, computedAll(at, at.node.spec.save, { result })) }
      : { port, code, message };
  },
};
