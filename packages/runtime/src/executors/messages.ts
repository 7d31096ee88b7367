import type { Plan, Rejection, UntimedInput } from '@interlock/engine';
import { messageOf, RuntimeError } from '../errors.ts';
import type { RunHeader } from '../stores/store.ts';

/** What creating a run needs besides its input. */
export interface StartParams {
  plan: Plan;
  header: Omit<RunHeader, 'input' | 'startedAt'>;
  /** False for a fresh random id, which saves looking for the run in the store. */
  mayExist: boolean;
}

/** The sender of a message, who is told whether it was stored. */
export interface Waiter {
  resolve(): void;
  reject(error: Error): void;
}

/** An input for the engine, on its way to a run. */
export interface Message {
  input: UntimedInput;
  start?: StartParams;
  /** If the store fails, a message with a waiter is refused, and its sender decides whether to try again. */
  waiter?: Waiter;
  /** Called after the commit, with whether the engine accepted the input. Unlike a waiter, it outlasts a store failure. */
  onStored?(isAccepted: boolean): void;
}

interface InputTraits {
  /** Who produces the input: a caller of the runtime, a task of the run, or the executor itself. */
  from: 'caller' | 'task' | 'executor';
  /** Within one batch, inputs with a lower number are applied first. */
  order: number;
}

/**
 * A start must come first. A cancel comes next, so that nothing which arrived with it starts another call. `sent` comes
 * last, because any other input may end the run, and the call must then not be sent.
 */
const INPUTS: Record<UntimedInput['type'], InputTraits> = {
  start: { from: 'caller', order: 0 },
  cancel: { from: 'caller', order: 1 },
  recover: { from: 'executor', order: 2 },
  tick: { from: 'executor', order: 3 },
  skip: { from: 'caller', order: 3 },
  answer: { from: 'caller', order: 3 },
  event: { from: 'executor', order: 3 },
  called: { from: 'task', order: 3 },
  modelled: { from: 'task', order: 3 },
  classified: { from: 'task', order: 3 },
  sent: { from: 'task', order: 4 },
};

export const sourceOf = ({ input }: Message): InputTraits['from'] => INPUTS[input.type].from;

export function inOrder(messages: Message[]): Message[] {
  if (messages.length < 2) return messages;
  return messages.toSorted((one, other) => INPUTS[one.input.type].order - INPUTS[other.input.type].order);
}

/** Tells each sender whether the engine accepted its message. */
export function acknowledge(runId: string, messages: Message[], rejections?: Map<Message, Rejection>): void {
  for (const message of messages) {
    const rejection = rejections?.get(message);
    message.onStored?.(!rejection);
    if (rejection) message.waiter?.reject(new RuntimeError(rejection.code, rejection.message, { runId }));
    else message.waiter?.resolve();
  }
}

/** Tells each sender that the run had already ended, which is an error only for an answer or a skip. */
export function acknowledgeEnded(runId: string, messages: Message[]): void {
  for (const { input, waiter } of messages) {
    if (input.type !== 'answer' && input.type !== 'skip') waiter?.resolve();
    else waiter?.reject(new RuntimeError('not-open', `Run ${runId} is over.`, { runId }));
  }
}

export function rejectAll(messages: Message[], error: Error): void {
  for (const { waiter } of messages) waiter?.reject(error);
}

/** The error for a failure of the store, which may pass. */
export function stalledError(runId: string, isStart: boolean, cause: unknown): RuntimeError {
  const what = isStart ? 'could not be started' : 'is held up, and goes on from its last stored step once it can';
  return new RuntimeError('stalled', `Run ${runId} ${what}: ${messageOf(cause)}`, { runId, cause });
}
