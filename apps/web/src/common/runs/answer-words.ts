import { type OpenInterrupt, sentenceCase } from '@interlock/shared';
import { fieldsOf } from './answer-value.ts';

/** Names the button that answers a question by its `approved` port. Only a decision is called an approval. */
export function submitWord(question: OpenInterrupt): 'Approve' | 'Send' | 'Submit' {
  const fields = Object.values(fieldsOf(question, 'approved'));
  const asksOnly = Object.keys(question.shows).length === 0 && fields.length > 0;
  if (!question.reply) return asksOnly ? 'Submit' : 'Approve';
  return fields.every((field) => field.type === 'string' && !field.writeOnly && !field.enum) ? 'Send' : 'Submit';
}

/** Says what a person did who answered a question by a port. */
export function answeredWord(question: OpenInterrupt, port: string): string {
  if (question.turn) return 'Played';
  const word = submitWord(question);
  if (port === 'approved' && word !== 'Approve') return 'Answered';
  return port === 'rejected' && word === 'Send' ? 'Declined' : sentenceCase(port);
}
