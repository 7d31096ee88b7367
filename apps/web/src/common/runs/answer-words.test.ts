import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { answeredWord, submitWord } from './answer-words.ts';

function questionOf(ask) {
  const { plan } = compile({
    interlock: 1,
    name: 'Test',
    state: {
      amount: { type: 'integer', default: 5 },
      note: { type: 'string' },
      code: { type: 'string', writeOnly: true },
    },
    tools: { pay: { effect: 'irreversible', connection: 'bank' } },
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'ask', kind: 'interrupt', question: 'Well?', ...ask },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [
      { from: 'start', port: 'next', to: 'ask' },
      { from: 'ask', port: 'approved', to: 'done' },
    ],
  });
  return simulate(plan, { name: 'Test' }).events.find(({ type }) => type === 'interrupt.opened').interrupt;
}

test.each([
  [{ shows: ['amount'], writes: ['note'], role: 'agent' }, 'Send', 'Answered'],
  [{ writes: ['code'] }, 'Submit', 'Answered'],
  [{ writes: ['note'], authorizes: ['pay'] }, 'Submit', 'Answered'],
  [{ shows: ['amount'] }, 'Approve', 'Approved'],
  [{ shows: ['amount'], writes: ['note'], authorizes: ['pay'] }, 'Approve', 'Approved'],
  [{ edits: ['amount'], writes: ['note'] }, 'Approve', 'Approved'],
])('the question %j is answered with %s', (ask, button, deed) => {
  const question = questionOf(ask);
  expect([submitWord(question), answeredWord(question, 'approved')]).toEqual([button, deed]);
});
