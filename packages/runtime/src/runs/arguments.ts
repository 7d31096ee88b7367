// Checks the arguments that a program passes to the runtime, since plain JavaScript would not catch a misspelt option.
import {
  type Answer,
  answerSchema,
  type Budget,
  budgetSchema,
  checkAgainst,
  describeUnknownKey,
  type Json,
  onBehalfOfSchema,
} from '@interlock/shared';
import { z } from 'zod';
import { messageOf, RuntimeError } from '../errors.ts';
import type { RunQuery } from '../stores/store.ts';
import type { AnswerOptions, LoadOptions, MoveOptions, RunOptions, SendOptions } from '../types.ts';
import { toPlainJson } from './plain-json.ts';

type Code = 'invalid-input' | 'invalid-answer';
type Check = (options: object) => void;

/** Returns a check that refuses any key but these. The type ensures that no key of `Options` is left out. */
function onlyKeys<Options>(whole: string, code: Code, keys: Record<keyof Options, true>): Check {
  return (options) => {
    for (const key of Object.keys(options)) {
      if (!Object.hasOwn(keys, key)) throw new RuntimeError(code, describeUnknownKey(whole, key, Object.keys(keys)));
    }
  };
}

export const checkLoadOptions: Check = onlyKeys<LoadOptions>('The options of load', 'invalid-input', {
  graphId: true,
  revision: true,
  version: true,
  sandboxOnly: true,
  mode: true,
});

export const checkRunOptions: Check = onlyKeys<RunOptions>('The options of run', 'invalid-input', {
  idempotencyKey: true,
  budget: true,
  onBehalfOf: true,
  by: true,
  wait: true,
});

export const checkAnswerOptions: Check = onlyKeys<AnswerOptions>('The options of answer', 'invalid-answer', {
  by: true,
  wait: true,
});

export const checkSendOptions: Check = onlyKeys<SendOptions>('The options of send', 'invalid-input', {
  by: true,
  wait: true,
});

export const checkMoveOptions: Check = onlyKeys<MoveOptions>('The options of move', 'invalid-input', {
  preview: true,
  by: true,
  reason: true,
});

export const checkQuery: Check = onlyKeys<RunQuery>('The query', 'invalid-input', {
  graphId: true,
  status: true,
  settled: true,
  setAside: true,
  value: true,
  from: true,
  to: true,
  cursor: true,
  limit: true,
});

/** Copies a caller's value, because the caller may change it afterwards. */
export function copyOf(value: unknown, code: Code, what = code === 'invalid-input' ? 'input' : 'answer'): Json {
  try {
    return toPlainJson(value);
  } catch (cause) {
    throw new RuntimeError(code, `The ${what} is not JSON: ${messageOf(cause)}`, { cause });
  }
}

export function checkedBudget(given: unknown): Budget | undefined {
  if (given === undefined) return undefined;
  const checked = checkAgainst(budgetSchema, given, 'budget');
  if ('value' in checked) return checked.value;
  const form = 'A budget is { steps?, tokens?, ms? }, each a whole number above 0.';
  throw new RuntimeError('invalid-input', `${form} ${checked.fault}`);
}

export function checkedOnBehalfOf(given: unknown): string | undefined {
  const checked = checkAgainst(onBehalfOfSchema.optional(), given, 'onBehalfOf');
  if ('value' in checked) return checked.value;
  throw new RuntimeError('invalid-input', checked.fault);
}

/** The engine checks `value`, against the question's own schema. */
const answerShape = answerSchema.extend({ value: z.unknown().optional() });

/** Checks the shape of an answer, and returns a copy of it. */
export function checkedAnswer(given: unknown): Answer {
  const copy = copyOf(given, 'invalid-answer');
  const checked = checkAgainst(answerShape, copy, 'The answer');
  if ('value' in checked) return copy as Answer;
  const form = 'An answer is { port, value?, message? }, where port and message are text.';
  throw new RuntimeError('invalid-answer', `${form} ${checked.fault}`);
}
