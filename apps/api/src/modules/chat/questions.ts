import { createHash } from 'node:crypto';
import {
  type Answer,
  type ChatMessage,
  type ChatQuestion,
  choiceLabel,
  type GraphDocument,
  type JsonObject,
  messageField,
  messageFieldsOf,
  type OpenInterrupt,
  questionOf,
  type RunView,
} from '@interlock/shared';

export const REFUSALS = {
  busy: 'I am still working on your last request, so I could not take that message.',
  choose: 'Please pick one of the choices.',
  early: 'That message came before my question, so I have not taken it as the answer.',
  closed: 'That question is no longer open.',
  unaware: 'I have not taken that message, since you may not have seen how your last request ended.',
  invalid: 'That answer does not fit the question.',
};
export type Refusal = keyof typeof REFUSALS;

/** Whether the node authorizes a tool. Subgraphs are searched by node id alone, so any node with that id counts. */
function authorizes({ nodes, subgraphs = {} }: GraphDocument, nodeId?: string): boolean {
  const here = nodes.some((node) => node.id === nodeId && questionOf(node)?.authorizes.length);
  return here || Object.values(subgraphs).some((subgraph) => authorizes(subgraph, nodeId));
}

/** Whether a question is an approval: it is for someone with a role or for several people, or its answer lets a tool be called. */
function isApproval(document: GraphDocument, { role, tool, node, quorum }: OpenInterrupt): boolean {
  return (
    role !== undefined || quorum !== undefined || tool !== undefined || authorizes(document, node.split('/').at(-1))
  );
}

/** Returns the field for the user's next message, if that message is all that the question asks for. */
export function plainField(document: GraphDocument, question: OpenInterrupt): string | undefined {
  return isApproval(document, question) ? undefined : messageField(question, messageFieldsOf(document));
}

/** Like `plainField`, but for any single text field, such as a one-time code. A chat has no form to ask for it. */
function textField(document: GraphDocument, question: OpenInterrupt): string | undefined {
  const fields = Object.entries(question.answers.approved?.properties ?? {});
  const texts = fields.flatMap(([name, { type }]) => (type === 'string' ? [name] : []));
  return isApproval(document, question) ? undefined : messageField(question, texts);
}

/** A choice's id is short enough to type. It is tied to one asking of one question, so it cannot confirm another. */
function choiceId(run: RunView, question: OpenInterrupt, port: string): string {
  return createHash('sha256').update(`${run.id} ${question.id} ${port}`).digest('hex').slice(0, 8).toUpperCase();
}

/** Returns the first open question without a role. Parallel questions are put to the user one at a time. */
export const questionForUser = (run: RunView): OpenInterrupt | undefined =>
  run.interrupts.find(({ role }) => role === undefined);

export function presentQuestion(document: GraphDocument, run: RunView, question: OpenInterrupt): ChatQuestion {
  const takesText = textField(document, question) !== undefined;
  const usual: Record<string, string> = { approved: 'Yes', rejected: takesText ? 'Stop' : 'No' };
  const choices = Object.entries(question.answers)
    .filter(([port]) => !(takesText && port === 'approved'))
    .map(([port, schema]) => ({
      id: choiceId(run, question, port),
      port,
      label: usual[port] ?? choiceLabel(question, port),
      ...(Object.keys(schema.properties ?? {}).length > 0 && { fields: schema as JsonObject }),
    }));
  return { text: question.question, shows: { ...question.shows, ...question.amounts }, takesText, choices };
}

/** Turns a message into an answer to a question. Only a choice can confirm something: text never does. */
export function answerFrom(
  { text, choice, value }: ChatMessage,
  document: GraphDocument,
  run: RunView,
  question: OpenInterrupt,
): Answer | Refusal {
  if (text === undefined) {
    const port = Object.keys(question.answers).find((one) => choiceId(run, question, one) === choice?.toUpperCase());
    return port === undefined ? 'closed' : { port, value };
  }
  const field = textField(document, question);
  return field === undefined ? 'choose' : { port: 'approved', value: { [field]: text } };
}

/** Returns the input for a conversation's first message: the one marked `fromUser`, or else the only required text. */
export function openingField({ inputs = [], state = {} }: GraphDocument): string | undefined {
  const texts = inputs.filter((name) => state[name]?.type === 'string' && !state[name].enum);
  const needed = texts.filter((name) => state[name]?.default === undefined);
  const sole = [needed, texts].find((names) => names.length === 1)?.[0];
  return texts.find((name) => state[name]?.fromUser) ?? sole;
}
