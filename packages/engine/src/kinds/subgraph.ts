import { compileArguments, compileSubgraph, compileWrites } from '../plan/arguments.ts';
import { type Expressions, known } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { inputFaults } from '../run/input.ts';
import { valuesOrFail } from '../run/rules/evaluate.ts';
import { openSubgraph } from '../run/scopes/subgraphs.ts';
import { fail } from '../run/state/context.ts';
import { writeAll } from '../run/state/fields.ts';

export const subgraph: Behaviour<'subgraph', { key: string; args: Expressions; save: Expressions }> = {
  compile(node, context) {
    const child = compileSubgraph(context, node.graph, ['graph']);
    return {
      key: child?.key ?? '',
      args: compileArguments(context, node.args, child?.input, ['args']),
      save: compileWrites(context, node.save, 'save', 'succeeded', { result: child?.output ?? {} }),
    };
  },

  enter(at) {
    const { source, spec } = at.node;
    const input = valuesOrFail(at, spec.args);
    const faults = inputFaults(known(at.plan.graphs, spec.key), input, 'person');
    if (faults.length > 0) fail(at, faults.join(' '));
    openSubgraph(at, spec.key, input, source.budget);
    return undefined;
  },

  onSubgraphEnd(at, { outcome, output = {}, message }) {
    if (outcome !== 'succeeded') return { port: outcome, message };
    return { port: outcome, changes: writeAll(at, valuesOrFail(at, at.node.spec.save, { result: output })) };
  },
};
