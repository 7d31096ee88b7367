import type { Plan, Rejection } from '@interlock/engine';
import type { RunView } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import type { RunHeader } from '../stores/store.ts';
import type { Message } from './perform.ts';

/** What a `start` needs beside its input. */
export interface Birth {
  plan: Plan;
  header: Omit<RunHeader, 'input' | 'startedAt'>;
}

export interface Caller {
  /** Whether to resolve only when the run ends or waits. */
  wait: boolean;
  /** `run` is given where the driver has it all in hand, so that it need not be read back from the store. */
  resolve(run?: RunView): void;
  reject(error: Error): void;
}

/** A message in a driver's inbox. */
export interface Letter {
  message: Message;
  birth?: Birth;
  /** Absent for the driver's own letters: replies and ticks. */
  caller?: Caller;
  /** For `sent`: told whether the engine took it, once that is stored. Unlike a caller, it waits while the store fails. */
  onStored?(isTaken: boolean): void;
  /** Why the engine did not take it, in the latest turn. */
  rejection?: Rejection;
}

/**
 * A start must come first. A cancel comes next, so that nothing which arrived beside it starts another call. A call leaves
 * its queue last, since any other letter may end the run.
 */
const ORDER: Partial<Record<Message['type'], number>> = { start: 0, cancel: 1, recover: 2, sent: 4 };
const rank = ({ message }: Letter): number => ORDER[message.type] ?? 3;

export function inOrder(letters: Letter[]): Letter[] {
  const needsSorting = letters.length > 1 && letters.some(({ message }) => message.type in ORDER);
  return needsSorting ? letters.toSorted((one, other) => rank(one) - rank(other)) : letters;
}

/** Tells callers what became of their letters. Those who wait for the run are added to `waiters` instead. */
export function answerCallers(runId: string, letters: Letter[], waiters: Caller[]): void {
  for (const { caller, rejection, onStored } of letters) {
    onStored?.(!rejection);
    if (!caller) continue;
    if (rejection) caller.reject(new RuntimeError(rejection.code, rejection.message, { runId }));
    else if (caller.wait) waiters.push(caller);
    else caller.resolve();
  }
}

/** The same where the run had already ended. */
export function answerTooLate(runId: string, letters: Letter[]): void {
  for (const { message, caller } of letters) {
    if (message.type !== 'answer') caller?.resolve();
    else caller?.reject(new RuntimeError('not-open', `Run ${runId} is over.`, { runId }));
  }
}
