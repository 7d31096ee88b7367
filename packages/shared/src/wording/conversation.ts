import type { GraphDocument } from '../document/graph.ts';
import { questionOf } from '../kinds/index.ts';
import type { EventOf, OpenInterrupt, RunEvent } from '../runs/events.ts';
import type { Json } from '../schemas/json.ts';
import type { ValueSchema } from '../schemas/value-schema.ts';
import { sentenceCase } from './sentence-case.ts';

export interface Line {
  key: string;
  /** A `note` is about someone else, such as a reviewer. */
  from: 'user' | 'assistant' | 'note';
  text: string;
}

const isMessage = (schema?: ValueSchema): boolean =>
  schema?.fromUser === true && schema.type === 'string' && !schema.writeOnly && !schema.enum;

const textOf = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Lists the fields into which a graph asks its user to type a message. A graph that has any is a conversation. */
export function messageFieldsOf({ nodes, state = {}, subgraphs = {} }: GraphDocument): string[] {
  const asked = nodes.map(questionOf).flatMap((question) => (question && !question.role ? question.writes : []));
  return [...asked.filter((name) => isMessage(state[name])), ...Object.values(subgraphs).flatMap(messageFieldsOf)];
}

/** Returns the field that a typed message fills to answer a question, or undefined if the question needs a form. */
export function messageField({ role, shows, answers }: OpenInterrupt, messageFields: string[]): string | undefined {
  const fields = Object.entries(answers).flatMap(([port, { properties = {} }]) =>
    Object.keys(properties).map((name) => ({ port, name })),
  );
  const [field] = fields;
  const isPlain = !role && fields.length === 1 && Object.keys(shows).length === 0;
  return isPlain && field?.port === 'approved' && messageFields.includes(field.name) ? field.name : undefined;
}

export const choiceLabel = ({ labels = {} }: OpenInterrupt, port: string): string =>
  (Object.hasOwn(labels, port) ? labels[port] : undefined) ?? sentenceCase(port);

function answerTo(
  question: OpenInterrupt,
  { port, value = {}, message }: EventOf<'interrupt.closed'>,
  messageFields: string[],
): Omit<Line, 'key'>[] {
  if (port === undefined) return [];
  if (port === 'expired')
    return [{ from: 'note', text: `No answer came${question.role ? ` from ${question.role}` : ''}` }];
  const given = Object.values(value).map(textOf).join(', ');
  const label = choiceLabel(question, port);
  if (question.role) return [{ from: 'note', text: `${given ? 'Answered' : label} by ${question.role}` }];
  if (port === 'rejected' && messageField(question, messageFields))
    return [{ from: 'note', text: 'You ended the chat' }];
  if (port === 'approved' && given) return [{ from: 'user', text: given }];
  return [{ from: 'user', text: [label, given || message].filter(Boolean).join(': ') }];
}

/** Lists a run's conversation as its user sees it. An open question is left out if a form shows it. */
export function conversationOf(events: RunEvent[], open: Map<string, OpenInterrupt>, messageFields: string[]): Line[] {
  const asked = new Map<string, OpenInterrupt>();
  return events.flatMap((event): Line[] => {
    const key = String(event.seq);
    if (event.type === 'said') return [{ key, from: 'assistant', text: event.text }];
    if (event.type === 'interrupt.opened') {
      const { interrupt } = event;
      // The turns of a played model are not part of what the user sees.
      if (interrupt.turn) return [];
      asked.set(interrupt.id, interrupt);
      const isForm = open.has(interrupt.id) && !messageField(interrupt, messageFields);
      return interrupt.role || isForm ? [] : [{ key, from: 'assistant', text: interrupt.question }];
    }
    if (event.type !== 'interrupt.closed') return [];
    const question = asked.get(event.id);
    return question ? answerTo(question, event, messageFields).map((line) => ({ key, ...line })) : [];
  });
}
