import { abandonCall } from './attempts.ts';
import { settleClassifier } from './caller-budget.ts';
import { attemptId, toolOf } from './calls.ts';
import { release } from './pending.ts';
import { closeQuestion } from './questions.ts';
import type { Pending } from './snapshot.ts';
import type { Visit } from './turn.ts';
import { account } from './usage.ts';

export function isWrite(at: Visit, pending: Pending): boolean {
  return pending.type === 'call' && toolOf(at, pending).tool.effect !== 'read';
}

/** Stops waiting for something. `why` is a clause, such as "the run ended". */
export function abandon(at: Visit, pending: Pending, why: string): void {
  at.effects.push({ type: 'abort', id: pending.type === 'call' ? attemptId(pending) : pending.id });
  if (pending.type === 'model') account(at, { modelCalls: 1 });
  if (pending.type === 'classify') settleClassifier(at, pending);
  if (pending.type === 'call') abandonCall(at, pending, why);
  else if (pending.type === 'question') closeQuestion(at, pending);
  else release(at, pending);
}
