import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import { isUnnamed, nameAfterLabel, nameFrom } from './label.ts';

const root: GraphDocument = {
  interlock: 1,
  name: 'Labels',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'say', kind: 'say', text: 'Hello' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'say' }],
  rules: [{ id: 'order', at: { node: 'say' }, require: "visited('deleted')" }],
};
const labelled = (label: string) => nameAfterLabel({ root, path: [] }, 'say', label, 'say');

test.each([
  ['Above 10,000?', 'above_10000'],
  ['Vérifier l’état', 'verifier_letat'],
  ['OTP भेजें', 'otp'],
  ['Ask the customer whether they would like a receipt', 'ask_the_customer_whether_they'],
  ['भुगतान 2', undefined],
  ['支付', undefined],
  ['Constructor', undefined],
])('the label %s makes the name %s', (label, name) => expect(nameFrom(label)).toBe(name));

test('references follow a node that is named after its label', () => {
  expect(labelled('Greet them').root).toMatchObject({
    nodes: [{}, { id: 'greet_them', label: 'Greet them' }],
    edges: [{ to: 'greet_them' }],
    rules: [{ at: { node: 'greet_them' } }],
  });
});

test.each([
  ['Start', 'start_2'],
  ['Deleted', 'deleted_2'],
  ['Say', 'say'],
  ['نمسته', 'say'],
])('the label %s gives the id %s', (label, id) => expect(labelled(label).id).toBe(id));

test('only an id that the editor made follows, and only a first label', () => {
  expect(isUnnamed({ id: 'join_2', kind: 'join' })).toBe(true);
  expect(isUnnamed({ id: 'join_2', kind: 'join', label: 'Both' })).toBe(false);
  expect(isUnnamed({ id: 'gathered', kind: 'join' })).toBe(false);
});
