import { type Expression, soleVariable } from '../expressions/expression.ts';
import { describeField, describeNode } from '../naming/names.ts';
import { fewestStepsInBranches } from '../plan/fewest-steps.ts';
import { known } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { failOn, keptValueOrFail } from '../run/rules/evaluate.ts';
import { openFork } from '../run/scopes/fork.ts';
import { fail } from '../run/state/context.ts';
import { noChanges, write, writeFault } from '../run/state/fields.ts';
import { hasStepsLeft } from '../run/walk.ts';

export const foreach: Behaviour<'foreach', { items: Expression }> = {
  compile(node, context) {
    if (context.write(node.as, ['as'], 'each')?.merge) {
      context.report(
        'bad-branch',
        `Writes add to ${describeField(context.unit.plan.graph, node.as)}, so it cannot hold one item. Choose a field whose value a write replaces.`,
        ['as'],
      );
    }
    return { items: context.expression(node.items, ['items'], { into: { type: 'array' } }) };
  },

  enter(at) {
    const { source, spec } = at.node;
    const items = keptValueOrFail(at, spec.items);
    if (!Array.isArray(items)) return failOn(at, spec.items, 'it is not a list');
    if (items.length > source.maxItems)
      fail(at, `There are ${items.length} items, and at most ${source.maxItems} are allowed.`);
    // All items are checked before any starts, so that a bad item does not leave a batch half done.
    const field = known(at.graph.fields, source.as);
    for (const [index, item] of items.entries()) {
      const fault = writeFault(at, field, item);
      if (fault) fail(at, `Item ${index + 1} does not fit: ${fault}.`);
    }
    const steps = items.length * fewestStepsInBranches(at.node, at.graph, at.plan) + 1;
    if (!hasStepsLeft(at, steps, `the ${items.length} items of ${describeNode(at.graph.graph, source.id)}`))
      return undefined;
    return openFork(at, items, source.timeoutMs);
  },

  onBranch(at, item) {
    const { source, spec } = at.node;
    const changes = noChanges();
    write(at, source.as, item, changes);
    const list = soleVariable(spec.items);
    if (list !== undefined) at.scope.cover = { list, as: source.as };
    return { port: 'each', changes };
  },
};
