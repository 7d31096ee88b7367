import { compile } from '@interlock/engine';
import { expect, test } from 'vitest';
import document from '../../../../../../fixtures/graphs/transfer-flawed.json' with { type: 'json' };
import { detourFor } from './detour.ts';

test('a detour leads the last edge of a counterexample towards the step that it skipped', () => {
  const { input, replies } = document.scenarios.find(({ name }) => name.includes('reviewed'));
  const counterexample = { name: '', input, replies: { ...replies, payee: [{ port: 'ok', value: { known: false } }] } };
  const detour = (rule) => detourFor(document, compile(document).plan, rule, counterexample);
  expect(detour('new-payee-otp')).toEqual({ from: 'review', port: 'approved', to: 'payee_new' });
  expect(detour('enough-funds')).toBeUndefined();
});
