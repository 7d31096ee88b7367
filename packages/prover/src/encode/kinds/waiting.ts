import { type CompiledNode, isEventKey } from '@interlock/engine';
import { roundedUp } from '../../expressions/times.ts';
import { add, less, subtract } from '../../smt/arithmetic.ts';
import type { TextTest } from '../../values/texts.ts';
import { unknownOf } from '../../values/unknown.ts';
import { is, mayBe, numberOf } from '../../values/value.ts';
import { advanced, clockOf } from '../clock.ts';
import { evaluate, evaluateAll, evaluateTime } from '../evaluate.ts';
import type { NodeInScope } from '../scope.ts';
import { type Flow, merge, where } from '../state.ts';
import { afterTimeout, assign, dropIf, haltIf, leave, optionsOf, request } from '../transitions.ts';

export function delay(at: NodeInScope<CompiledNode<'delay'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const { key, time } = node.spec;
  const { value, fails } = evaluateTime(scope, from.state, time, key === 'for' ? 'duration' : 'timestamp');
  const begun = haltIf(at, from, fails);
  const { start } = scope.encoding;
  const given = roundedUp(t, numberOf(ctx, value));
  // Without a clock, any time may be left until a timestamp.
  const passed = key === 'for' ? t.number(0) : start ? add(t, start, clockOf(ctx, from.state)) : t.variable('Int');
  const ms = subtract(t, given, passed);
  const waits = less(t, t.number(0), ms);
  const { flow, exchange, name } = request(at, where(ctx, begun, waits), 0);
  exchange.options = optionsOf(at, ['next'], name);
  // A delay whose scope is given up has not taken its time.
  const slept = advanced(scope, dropIf(scope, flow, exchange.late), ms);
  leave(at, merge(ctx, [slept, where(ctx, begun, t.not(waits))]), 'next');
}

const EVENT_KEY: TextTest = { name: 'event key', holds: isEventKey };

export function receive(at: NodeInScope<CompiledNode<'receive'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const { timeoutMs } = node.source;
  const key = evaluate(scope, from.state, node.spec.key);
  const fits = mayBe(key.value, 'string') ? [ctx.texts.passes(key.value.key(), EVENT_KEY)] : [];
  const isValid = t.and(t.not(key.fails), is(ctx, key.value, 'string'), ...fits);
  const { flow, exchange, name } = request(at, haltIf(at, from, t.not(isValid)), timeoutMs);
  const answered = dropIf(scope, flow, exchange.late);
  exchange.options = optionsOf(at, ['ok', 'expired'], name);
  for (const option of exchange.options) {
    const chosen = where(ctx, answered, option.when);
    if (option.port === 'expired') {
      leave(at, afterTimeout(scope, chosen, timeoutMs), option.port);
      continue;
    }
    // An event that does not fit its schema is skipped, so no run takes one.
    option.value = unknownOf(ctx, node.spec.schema, `${name} value`);
    const saved = evaluateAll(scope, chosen.state, node.spec.save, new Map([['result', option.value.value]]));
    leave(at, assign(at, chosen, saved), option.port);
  }
}
