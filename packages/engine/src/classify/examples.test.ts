import { expect, test } from 'vitest';
import { graph, planOf, TEXT } from '../../test/graphs.ts';
import { classifyByExamples, fingerprint } from '../index.ts';

const intents = [
  { port: 'balance', examples: ['What is my balance?', 'How much money do I have', 'मेरा बैलेंस कितना है'] },
  { port: 'lost_card', examples: ['I lost my card', 'Block my stolen card', '我的卡丢了'] },
  { port: 'opening_hours', description: 'When a branch is open' },
];

test.each([
  ['how much is in my account', 'balance'],
  ['BALANSE please', 'balance'],
  ['बैलेंस बताओ', 'balance'],
  ['somebody has stolen the cards', 'lost_card'],
  ['卡丢了', 'lost_card'],
  ['is the branch open on Sunday', 'opening_hours'],
  ['Tell me a joke', 'unsure'],
  ['What is the capital of Peru?', 'unsure'],
  ['?!', 'unsure'],
])('%s → %s', (text, port) => {
  expect(classifyByExamples({ text, intents }).port).toBe(port);
});

test('the threshold decides how sure it has to be', () => {
  const portAt = (threshold) => classifyByExamples({ text: 'a card game', intents, threshold }).port;
  expect([portAt(0), portAt(0.9)]).toEqual(['lost_card', 'unsure']);
  expect(classifyByExamples({ text: 'anything', intents: [] })).toEqual({ port: 'unsure', confidence: 0 });
});

test('test utterances do not enter the fingerprint', () => {
  const printOf = (tests) => {
    const sort = {
      kind: 'classifier',
      text: 'text',
      intents: [{ port: 'a', examples: ['A'], tests }],
      offTopicTests: tests,
    };
    return fingerprint(
      planOf(graph({ sort }, 'start.next>sort sort.a>done', { state: { text: TEXT }, inputs: ['text'] })),
    );
  };
  expect(printOf(['B'])).toBe(printOf([]));
});
