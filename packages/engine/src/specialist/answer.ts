import { ANSWER_TOOL, isJsonObject, type Json, type JsonObject } from '@interlock/shared';
import { describeField } from '../naming/names.ts';
import { known } from '../plan/plan.ts';
import { emit } from '../run/state/context.ts';
import { isSecretField, writeFault } from '../run/state/fields.ts';
import { masked } from '../run/state/secrets.ts';
import { withInt64AsText } from '../values/int64.ts';
import { plainCopy, textOf, textsIn } from '../values/plain.ts';
import type { Reader } from '../values/validate.ts';
import { checkFaults, mayShowPartial } from './checks.ts';
import { withoutSecretWords } from './secrecy.ts';
import { type AtSpecialist, agentOf } from './toolbox.ts';

/** Picks the fields in `writes` from the model's answer. Anything else in the answer is left out. */
export function answerOf(at: AtSpecialist, given: Json | undefined): JsonObject {
  const value = withInt64AsText(at.node.spec.writes, plainCopy(given ?? {}));
  const values = isJsonObject(value) ? value : {};
  const isKept = (name: string): boolean => agentOf(at).scripted === true || isSecretField(at.graph)(name);
  const entries = at.node.source.writes.flatMap((name) =>
    values[name] === undefined ? [] : [[name, isKept(name) ? values[name] : withoutSecretWords(at, values[name])]],
  );
  return Object.fromEntries(entries);
}

const shownAnswer = (at: AtSpecialist, answer: JsonObject): JsonObject => masked(answer, isSecretField(at.graph));

/** Lists all the faults of an answer together, so that the model can correct them in one more try. */
export function answerFault(at: AtSpecialist, answer: JsonObject, reader: Reader = 'person'): string | undefined {
  const invalid = at.node.source.writes.flatMap((name) =>
    answer[name] === undefined
      ? `${reader === 'person' ? describeField(at.graph.graph, name) : name} is missing`
      : (writeFault(at, known(at.graph.fields, name), answer[name], reader) ?? []),
  );
  return (invalid.length > 0 ? invalid : checkFaults(at, shownAnswer(at, answer), reader)).join('; ') || undefined;
}

/** Keeps the best answer so far, in case a budget runs out. `words` is the part of it that the checks read. */
export function keepPartial(at: AtSpecialist, text: string | undefined, words = text): void {
  if (text?.trim() && mayShowPartial(at, words ?? '')) agentOf(at).partial = text.trim();
}

/** Tells the model why its answer was rejected. */
export function rejectAnswer(at: AtSpecialist, answer: JsonObject, fault: string, text: string | undefined): void {
  const args = shownAnswer(at, answer);
  const because = (why = fault): string => `The answer was not accepted: ${why}.`;
  const message = because(answerFault(at, answer, 'program'));
  const [first, ...others] = Object.values(args);
  if (first !== undefined && checkFaults(at, args).length === 0)
    keepPartial(at, textOf(others.length > 0 ? args : first), textsIn(args).join('\n'));
  emit(at, { type: 'answer.rejected', answer: args, message: because() });
  agentOf(at).messages.push(
    { role: 'assistant', ...(text && { text }), calls: [{ tool: ANSWER_TOOL, args }] },
    { role: 'tool', index: 0, tool: ANSWER_TOOL, port: 'denied', message },
  );
}
