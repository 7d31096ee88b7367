import { expect, it } from 'vitest';
import { at, itemsOf, optional, slotOf } from './slot.ts';

function edited(value, act) {
  let result = {};
  act(
    slotOf(value, [], (change, typing) => {
      result = { value: change(value), typing };
    }),
  );
  return result;
}

it('keeps every other key, and names the control that is typed in', () => {
  const node = { 'x-owner': 'risk', cases: [{ port: 'big', when: '', 'x-note': 1 }] };
  expect(edited(node, (slot) => at(itemsOf(optional(slot, 'cases', []))[0], 'when').type('a'))).toEqual({
    value: { 'x-owner': 'risk', cases: [{ port: 'big', when: 'a', 'x-note': 1 }] },
    typing: ['cases', 0, 'when'],
  });
});

it('leaves out what becomes empty, all the way up', () => {
  const clearSteps = (slot) => at(optional(slot, 'budget', {}), 'steps').set(undefined);
  expect(edited({ id: 'a', budget: { steps: 2 } }, clearSteps).value).toStrictEqual({ id: 'a' });
  expect(edited({ label: 'Pay' }, (slot) => optional(slot, 'label', '').type('')).value).toStrictEqual({});
});

it('keeps an empty value that means something', () => {
  expect(edited({}, (slot) => at(slot, 'default').set([])).value).toStrictEqual({ default: [] });
});

it('finds nothing inherited under a name that a user chose', () => {
  const slot = slotOf({}, [], () => {});
  expect([at(slot, 'constructor').value, optional(slot, '__proto__', '').value]).toEqual([undefined, '']);
});
