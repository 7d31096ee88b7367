import { expect, test } from 'vitest';
import { fragmentOf, readPlace, writePlace } from './place.ts';

const NOWHERE = { path: [], enteredBy: [], selection: { nodes: [], edges: [] } };
const script = (message: string) => ({
  input: { message },
  replies: new Map([['a/b.verify', [null, { port: 'ok', value: { text: '%2C & #1 + 100%' } }]]]),
  circumstances: { startAt: '2027-03-31T09:00:00+05:30', cancelAfterMs: 0, used: { daily: 5 } },
  usesSandbox: false,
});
const PLACE = {
  path: ['outer', 'inner'],
  enteredBy: ['a', 'b'],
  specialist: 'agent',
  selection: { nodes: ['x', 'y'], edges: ['x.*'] },
  focus: { type: 'tool', name: 'pay' },
  panel: 'rules',
  simulation: { name: 'A & B', script: script('Send ₹90,000'), askAlways: false },
  step: 0,
};

test('a place comes back from an address as it was', () => {
  expect(readPlace(new URL(`http://localhost/#${fragmentOf(PLACE)}`).hash.slice(1))).toEqual(PLACE);
  expect(writePlace(NOWHERE)).toBe('');
});

test.each(['%', 'step=-1&panel=x&focus=tool', 'step=1.5&focus=x:y&in=/', 'replies=1'])('%s is nowhere', (text) => {
  expect(readPlace(text)).toEqual(NOWHERE);
});

test.each(['input={"a', 'input=[]', 'input={}&cancel=-1', 'scenario=A&input={}&replies={"a":[{}]}'])(
  '%s has lost its script',
  (text) => {
    expect(readPlace(`nodes=x&${text}`)).toMatchObject({
      selection: { nodes: ['x'] },
      simulation: { askAlways: true },
    });
    expect(readPlace(text).simulation).toEqual({ askAlways: true });
  },
);

test('an address leaves out only the part that is too long', () => {
  const nodes = Array.from({ length: 2000 }, (_, index) => `node_${index}`);
  const crowded = { ...PLACE, selection: { nodes, edges: [] } };
  expect(readPlace(fragmentOf(crowded))).toEqual({ ...PLACE, selection: NOWHERE.selection });
  const wordy = { ...PLACE, simulation: { script: script('x'.repeat(9000)), askAlways: true } };
  expect(readPlace(fragmentOf(wordy))).toEqual({ ...PLACE, simulation: undefined, step: undefined });
});
