import type { GraphNode } from '@interlock/shared';
import type { Expression } from '../expressions/expression.ts';
import type { NodePlan } from '../plan/plan.ts';
import type { Behaviour, Move } from '../run/behaviour.ts';
import { valueOrFail } from '../run/rules/evaluate.ts';
import { reserveForClassifier } from '../run/scopes/caller-budget.ts';
import { emit, type Visit } from '../run/state/context.ts';
import { awaitReply } from '../run/state/pending.ts';
import { textOf } from '../values/plain.ts';

export interface ClassifierSpec {
  text: Expression;
}

function classify(at: Visit<NodePlan<GraphNode<'classifier'>, ClassifierSpec>>): Move {
  const { intents, threshold, model: named } = at.node.source;
  // Nobody is asked to play a classifier's model, because its examples can stand in for it.
  const model = named !== undefined && at.snapshot.played?.includes(named) ? undefined : named;
  if (model !== named) at.snapshot.hasPlayed = true;
  const text = textOf(valueOrFail(at, at.node.spec.text));
  const { spent, granted, ...limit } = model === undefined ? {} : reserveForClassifier(at);
  if (spent) {
    emit(at, { type: 'budget.spent', budget: spent });
    return { port: 'unsure', message: `The caller's budget of ${spent} is used up.` };
  }
  at.effects.push({
    type: 'classify',
    ...awaitReply(at, 'classify', granted),
    text,
    intents,
    threshold,
    model,
    ...limit,
  });
  return undefined;
}

export const classifier: Behaviour<'classifier', ClassifierSpec> = {
  compile: ({ text }, context) => ({ text: context.expression(text, ['text'], { into: { type: 'string' } }) }),
  enter: classify,
  onRequestAgain: classify,
};
