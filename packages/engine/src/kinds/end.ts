import type { Template } from '../expressions/template.ts';
import type { Expressions } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { render, valuesOrFail } from '../run/rules/evaluate.ts';
import { enforceEndRules } from '../run/rules/rules.ts';

export const end: Behaviour<'end', { reply?: Template; output: Expressions }> = {
  compile: ({ reply, output }, context) => ({
    reply: reply === undefined ? undefined : context.template(reply, ['reply']),
    output: new Map(
      Object.entries(output).map(([name, source]) => [name, context.expression(source, ['output', name])]),
    ),
  }),

  enter(at) {
    const { id, source, spec } = at.node;
    enforceEndRules(at, source.outcome);
    return {
      status: source.outcome,
      afterEffects: source.afterEffects || undefined,
      end: id,
      reply: spec.reply && render(at, spec.reply),
      output: spec.output.size > 0 ? valuesOrFail(at, spec.output) : undefined,
    };
  },
};
