import type { JsonObject, OpenInterrupt, ValueSchema } from '@interlock/shared';
import { own } from '../../document/path.ts';

export const fieldsOf = (question: OpenInterrupt, port: string): Record<string, ValueSchema> =>
  own(question.answers, port)?.properties ?? {};

const isRequired = (question: OpenInterrupt, port: string, name: string): boolean =>
  own(question.answers, port)?.required?.includes(name) ?? false;

/**
 * Builds an answer's value. An editable field is sent only if the person changed it, since even an equal value counts
 * as a write.
 */
export function answerValue(question: OpenInterrupt, port: string, values: JsonObject): JsonObject {
  const fields = fieldsOf(question, port);
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) =>
        Object.hasOwn(fields, name) &&
        (isRequired(question, port, name) || JSON.stringify(value) !== JSON.stringify(own(question.shows, name))),
    ),
  );
}

/**
 * Lists the editable fields that the person has cleared. Sending the answer without them would silently keep their old
 * values.
 */
export function clearedFields(question: OpenInterrupt, port: string, values: JsonObject): string[] {
  return Object.keys(fieldsOf(question, port)).filter(
    (name) => !Object.hasOwn(values, name) && (own(question.shows, name) ?? '') !== '',
  );
}

/** Lists the fields that must be filled in before this answer can be given. */
export function missingFields(question: OpenInterrupt, port: string, values: JsonObject): string[] {
  const required = own(question.answers, port)?.required ?? [];
  return [...required.filter((name) => !Object.hasOwn(values, name)), ...clearedFields(question, port, values)];
}
