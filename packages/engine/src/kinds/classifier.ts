import type { GraphNode } from '@interlock/shared';
import type { NodePlan } from '../compile/plan.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { computed } from '../run/evaluate.ts';
import { awaitReply } from '../run/pending.ts';
import type { Visit } from '../run/turn.ts';
import { textOf } from '../values/plain.ts';

export interface ClassifierSpec {
  text: Expression;
}

function classify(at: Visit<NodePlan<GraphNode<'classifier'>, ClassifierSpec>>): undefined {
  const { intents, threshold, model } = at.node.source;
  const text = textOf(computed(at, at.node.spec.text));
  at.effects.push({ type: 'classify', ...awaitReply(at, 'classify'), text, intents, threshold, model });
  return undefined;
}

export const classifier: Behaviour<'classifier', ClassifierSpec> = {
  compile: ({ text }, site) => ({ text: site.expression(text, ['text'], { into: { type: 'string' } }) }),
  enter: classify,
  onRecover: classify,
};
