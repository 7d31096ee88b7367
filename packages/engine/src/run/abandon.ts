import { attemptId, belongsToEnding, endCall, toolOf } from './calls/calls.ts';
import { closeQuestion } from './questions.ts';
import { closeReceive } from './receives.ts';
import { chargeClassifier } from './scopes/caller-budget.ts';
import type { Visit } from './state/context.ts';
import { removePending } from './state/pending.ts';
import type { Call, Pending } from './state/snapshot.ts';
import { addUsage } from './state/usage.ts';

/** Whether an item is a write whose outcome must be awaited. One that has only been queued can be withdrawn. */
export function mustFinish(at: Visit, pending: Pending): pending is Call {
  if (pending.type !== 'call' || toolOf(at, pending).tool.effect === 'read') return false;
  return Boolean(!pending.queued || pending.uncertain || belongsToEnding(pending));
}

/** Stops waiting for an item that has had no effect. `why` is a clause for messages, such as "the run ended". */
export function abandon(at: Visit, pending: Pending, why: string): void {
  at.effects.push({ type: 'abort', id: pending.type === 'call' ? attemptId(pending) : pending.id });
  switch (pending.type) {
    case 'call':
      endCall(at, pending, { port: 'error', message: `Given up: ${why}.` });
      return;
    case 'question':
      closeQuestion(at, pending);
      return;
    case 'receive':
      closeReceive(at, pending);
      return;
    case 'model':
      addUsage(at, { modelCalls: 1 });
      break;
    case 'classify':
      chargeClassifier(at, pending);
      break;
    default:
      pending.type satisfies 'backoff' | 'delay';
  }
  removePending(at, pending);
}
