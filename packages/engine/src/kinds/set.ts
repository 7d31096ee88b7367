import { compileWrites } from '../plan/arguments.ts';
import type { Expressions } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { valuesOrFail } from '../run/rules/evaluate.ts';
import { writeAll } from '../run/state/fields.ts';

export const set: Behaviour<'set', { assign: Expressions }> = {
  compile: ({ assign }, context) => ({ assign: compileWrites(context, assign, 'assign', 'next') }),
  enter: (at) => ({ port: 'next', changes: writeAll(at, valuesOrFail(at, at.node.spec.assign)) }),
};
