import { expect, test } from 'vitest';
import { openGraph } from './canvas.ts';
import { control, fillAndEnter, group, inspector, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

const desk = {
  interlock: 1,
  name: 'Desk',
  state: { message: { type: 'string' } },
  inputs: ['message'],
  nodes: [
    { id: 'start', kind: 'start' },
    {
      id: 'sort',
      kind: 'classifier',
      text: 'message',
      intents: [
        { port: 'balance', examples: ['What is my balance?'] },
        { port: 'card', examples: ['I lost my card'] },
      ],
    },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'sort' },
    { from: 'sort', port: 'balance', to: 'done' },
    { from: 'sort', port: 'card', to: 'done' },
  ],
};

test('a test utterance shows a confusion until an example mends it', async () => {
  const { page, stored } = await openGraph(app, desk);
  await selectNode(page, 'sort');
  const tests = group(inspector(page), 'Test utterances');
  await fillAndEnter(control(tests, 'New test utterance'), 'Tell me a joke');
  await fillAndEnter(control(tests, 'New test utterance'), 'Somebody stole the wallet');
  await control(tests, 'Right intent for “Somebody stole the wallet”').selectOption('card');
  await tests.getByText('card is taken for unsure once').waitFor();

  await control(inspector(page), 'Examples').nth(1).fill('I lost my card\nMy wallet was stolen');
  await tests.getByText('2 of 2 right').waitFor();
  await expect
    .poll(async () => (await stored()).nodes[1])
    .toMatchObject({ offTopicTests: ['Tell me a joke'], intents: [{}, { tests: ['Somebody stole the wallet'] }] });
});
