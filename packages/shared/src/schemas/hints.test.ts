import { expect, test } from 'vitest';
import { hintFor, listed, nearest } from './hints.ts';

test.each([
  ['txet', 'text'],
  ['bnd', 'bind'],
  ['nane', 'name'],
  ['ko', 'ok'],
  ['mount', 'amount'],
  ['Max steps', 'maxSteps'],
  ['payeeKnown', 'payee_known'],
  ['conectons', 'connections'],
])('%s is a near miss of %s', (typed, meant) => {
  expect(nearest(typed, ['writes', meant, 'role'])).toBe(meant);
});

test.each([
  ['approvers', 'writes'],
  ['remarks', 'replies'],
  ['note', 'name'],
  ['same', 'name'],
  ['tax', 'max'],
  ['x', 'y'],
  ['tool_4', 'tool_3'],
  ['min_amount', 'max_amount'],
  ['unapproved', 'approved'],
  ['output', 'input'],
  ['', 'a'],
])('%s is no misspelling of %s', (typed, other) => {
  expect(nearest(typed, [other])).toBeUndefined();
});

test('without a near miss, a hint says what is allowed', () => {
  expect(hintFor('rol', ['role', 'writes'], 'keys')).toBe('Did you mean "role"?');
  expect(hintFor('approvers', ['role', 'shows', 'writes'], 'keys')).toBe('The keys are role, shows and writes.');
  expect(hintFor('a', [], 'keys')).toBe('There are no keys.');
  expect(listed([...'abcdef'], 'or', 3)).toBe('a, b, c or 3 others');
});
