import { type ModelEffect, type ModelReply, parseExactJson } from '@interlock/engine';
import { ANSWER_TOOL, isJsonObject, type JsonObject } from '@interlock/shared';
import { messageOf } from '../errors.ts';
import { setTimer } from '../timer.ts';
import { chatOf, GIVE_UP_OUTCOMES, GIVE_UP_TOOL, proseField } from './prompt.ts';
import type { Completion, Models } from './types.ts';

type Call = Extract<ModelReply, { calls: unknown }>['calls'][number];

/** A stream is stopped this long before its time budget ends, so that the text received so far is not lost. */
const HAND_BACK_MS = 100;

/** Both providers' protocols refuse a history that contains an invalid tool name. */
const safeName = (tool: string): string => tool.replace(/[^\w-]/g, '_').slice(0, 64) || '_';

export function parseCall({ tool: name, input }: Completion['calls'][number]): Call {
  const tool = safeName(name);
  const faulty = (fault: string): Call => ({ tool, args: {}, fault: `${fault} Call it again with a JSON object.` });
  if (tool !== name) return { tool, args: {}, fault: 'No tool has this name. Give the name exactly as it is listed.' };
  try {
    const args = parseExactJson(input.trim() || '{}');
    return isJsonObject(args) ? { tool, args } : faulty('The arguments are not an object.');
  } catch (thrown) {
    // Only the position is kept from the parser's message, which quotes the text and so may quote a secret.
    return faulty(`The arguments are not valid JSON${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ''}.`);
  }
}

/** Reads an answer that came as text. It is either the one text field that was asked for, or the fields as JSON. */
function answerIn(text: string, { writes }: ModelEffect): JsonObject {
  const { args } = parseCall({ tool: ANSWER_TOOL, input: text.trim().replace(/^```(?:json)?|```$/g, '') });
  const field = proseField(writes);
  return field && !Object.hasOwn(args, field) && text.trim() ? { [field]: text.trim() } : args;
}

const endsWork = ({ tool }: Call): boolean => tool === ANSWER_TOOL || tool === GIVE_UP_TOOL;

function replyOf(effect: ModelEffect, completion: Completion, isLate: boolean): ModelReply {
  const { ended, text, failure, requests, tokens } = completion;
  const cost = { requests, tokens, text };
  if (ended === 'limit') return { ...cost, spent: 'tokens' };
  if (ended === 'refusal') return { ...cost, port: 'refused', message: text || 'The model refused.' };
  if (failure && isLate) return { ...cost, spent: 'time' };
  if (failure) {
    const { message, transient, retryAfterMs: afterMs } = failure;
    return { ...cost, port: 'failed', message, ...(transient && { retry: { afterMs } }) };
  }
  const calls = completion.calls.map(parseCall);
  const [only, ...others] = calls;
  if (!only) return { ...cost, port: 'succeeded', value: answerIn(text, effect) };
  if (others.length > 0 || only.fault || !endsWork(only)) {
    const fault = 'Call this by itself, once you have the results of your other calls.';
    return { ...cost, calls: calls.map((call) => (endsWork(call) ? { fault, ...call, args: {} } : call)) };
  }
  if (only.tool === ANSWER_TOOL) return { ...cost, port: 'succeeded', value: only.args };
  const { outcome, reason } = only.args;
  const port = GIVE_UP_OUTCOMES.find((known) => known === outcome) ?? 'no_result';
  return { ...cost, port, message: typeof reason === 'string' ? reason : undefined };
}

/** Asks the model for a specialist's next step. `effect.deadline` must be on the real clock. It never rejects. */
export async function askSpecialist(
  models: Models,
  effect: ModelEffect,
  signal: AbortSignal,
  show?: (text: string) => void,
): Promise<ModelReply> {
  const { model = 'default', deadline = Infinity, confidential } = effect;
  const stopAt = deadline - HAND_BACK_MS;
  if (stopAt <= Date.now()) return { requests: 0, tokens: 0, spent: 'time' };
  const late = new AbortController();
  const timer = setTimer(stopAt, () => late.abort());
  const completion = await models.complete(model, chatOf(effect), {
    signal: AbortSignal.any([signal, late.signal]),
    onText(text, tool) {
      if (!confidential && (tool === undefined || tool === ANSWER_TOOL)) show?.(text);
    },
  });
  clearTimeout(timer);
  return replyOf(effect, completion, late.signal.aborted);
}
