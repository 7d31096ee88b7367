// A proof lets any quota refuse any call. What calls take is followed only to find an example of a refusal, so a mistake
// here can lose an example, but it cannot make a proof wrong.
import type { ToolPlan } from '@interlock/engine';
import { add, less, toReal } from '../smt/arithmetic.ts';
import type { Term } from '../smt/terms.ts';
import { numberOf, type Value } from '../values/value.ts';
import type { Call, Encoding } from './encoding.ts';
import { evaluate } from './evaluate.ts';
import type { Scope } from './scope.ts';
import type { State } from './state.ts';

/** Returns a function that gives what a call takes of a quota. It is lazy, because proofs never ask. */
export function amountsOf(scope: Scope, state: State, { quotas }: ToolPlan, args: Value): Call['amountOf'] {
  const { ctx } = scope;
  return (name) => {
    const quota = quotas.find((one) => one.name === name);
    if (!quota?.amount) return quota && ctx.t.number(1, 'Real');
    return toReal(ctx.t, numberOf(ctx, evaluate(scope, state, quota.amount, new Map([['args', args]])).value));
  };
}

/** The condition that a run's own calls, all of which the backend accepts, ask for more of a quota than `max`. */
export function asksForMore({ ctx: { t }, calls }: Encoding, name: string, max: number): Term {
  const none = t.number(0, 'Real');
  const counted = calls.flatMap((call) => {
    const amount = call.amountOf(name);
    return amount ? { call, amount } : [];
  });
  const total = counted.reduce((sum, { call, amount }) => add(t, sum, t.ite(call.ok, amount, none)), none);
  return t.and(
    less(t, t.number(max, 'Real'), total),
    ...counted.map(({ call, amount }) => t.implies(call.when, less(t, none, amount))),
  );
}
