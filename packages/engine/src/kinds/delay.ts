import { DURATION, TIMESTAMP } from '../expressions/cel.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { timeOrFail } from '../run/rules/evaluate.ts';
import { calendarTime } from '../run/state/clock.ts';
import { emit, nextClock, type Visit } from '../run/state/context.ts';
import { addPending, address, wakeAfter } from '../run/state/pending.ts';
import type { Delay } from '../run/state/snapshot.ts';

const NEEDED = {
  for: { type: DURATION, words: "a duration, such as duration('24h')" },
  until: { type: TIMESTAMP, words: "a time, such as timestamp('2027-03-31T09:00:00Z')" },
};

/** `time` is the expression under `key`. */
type Spec = {
  key: 'for' | 'until';
  time: Expression;
};

/** How many milliseconds a delay that began now would take. It is negative for a time in the past. */
export const lengthOfDelay = (at: Visit, { key, time }: Spec): number =>
  key === 'for' ? timeOrFail(at, time, 'duration') : timeOrFail(at, time, 'timestamp') - calendarTime(at.snapshot);

export const delay: Behaviour<'delay', Spec> = {
  compile(node, context) {
    const key = node.until === undefined ? 'for' : 'until';
    const source = node[key];
    if (source === undefined) context.report('invalid-document', 'Say how long to wait, or until when.', ['for']);
    else if (key === 'until' && node.for !== undefined)
      context.report('invalid-document', 'A delay waits for a duration or until a time. Remove one of the two.', [key]);
    return { key, time: context.expression(source ?? "duration('0')", [key], { gives: NEEDED[key] }) };
  },

  enter(at) {
    const ms = lengthOfDelay(at, at.node.spec);
    if (ms <= 0) return { port: 'next' };
    const [id, until] = [`d${nextClock(at)}`, at.snapshot.now + ms];
    wakeAfter(at, addPending<Delay>(at, { type: 'delay', id, scope: at.scope.id, until }), ms);
    emit(at, { type: 'delay.started', id, until });
    at.effects.push({ type: 'delay', ...address(at, id) });
    return undefined;
  },
};
