import type { ValueSchema } from '@interlock/shared';
import type { Expression } from '../expressions/expression.ts';
import { compileWrites, savesSecret } from '../plan/arguments.ts';
import type { Expressions } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { openReceive } from '../run/receives.ts';
import { valueOrFail } from '../run/rules/evaluate.ts';
import { savedValues } from '../run/saved-values.ts';
import { writeAll } from '../run/state/fields.ts';
import { holdsSecret } from '../values/schemas.ts';

export interface Spec {
  key: Expression;
  save: Expressions;
  /** The schema of the event's value. */
  schema: ValueSchema;
  /** Whether the value holds a secret, or is saved to a secret field. */
  isSecret: boolean;
}

export const receive: Behaviour<'receive', Spec> = {
  compile(node, context) {
    const schema = context.find('event', context.unit.plan.events, node.event, ['event'])?.schema ?? {};
    const key = context.expression(node.key, ['key'], { into: { type: 'string' } });
    const save = compileWrites(context, node.save, 'save', 'ok', { result: schema });
    return { key, save, schema, isSecret: holdsSecret(schema) || savesSecret(context, save) };
  },

  enter(at) {
    const { source, spec } = at.node;
    openReceive(at, source.event, valueOrFail(at, spec.key), source.timeoutMs, spec.isSecret);
    return undefined;
  },

  onEvent(at, received) {
    return { port: 'ok', changes: writeAll(at, savedValues(at, at.node.spec.save, received)) };
  },
};
