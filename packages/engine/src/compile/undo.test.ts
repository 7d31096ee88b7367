import { expect, test } from 'vitest';
import { errorsOf, INT, TEXT, tool } from '../../test/graphs.ts';
import { hold, holding, object } from '../../test/holds.ts';
import { compile } from './compile.ts';

const documentWith = (more) => holding({ a: hold() }, 'start.next>a a.ok>done', more);
const withArgs = (args, more = {}) => ({ hold: { undo: { tool: 'release', args }, ...more } });

test.each([
  ['a tool that is not there', { hold: { undo: { tool: 'relase' } } }, 'unknown-reference', 'undo.tool'],
  ['a read', { hold: { undo: { tool: 'check' } } }, 'invalid-document', 'undo.tool'],
  [
    'an irreversible tool',
    { hold: { undo: { tool: 'pay' } }, pay: { idempotent: true } },
    'invalid-document',
    'undo.tool',
  ],
  ['a write that is not idempotent', { release: { idempotent: false } }, 'invalid-document', 'undo.tool'],
  ['keyFrom beside it', { hold: { keyFrom: ['amount'] } }, 'invalid-document', 'undo'],
  ['a read to undo', { hold: { effect: 'read' } }, 'invalid-document', 'undo'],
  ['a payment to undo', { pay: { undo: { tool: 'release' } } }, 'invalid-document', 'undo'],
  ['an argument of the wrong type', withArgs({ amount: 'key' }), 'bad-expression', 'undo.args.amount'],
  ['a field', withArgs({ amount: 'n' }), 'bad-expression', 'undo.args.amount'],
  ['the run’s history', withArgs({ amount: "calls('hold')" }), 'bad-expression', 'undo.args.amount'],
  [
    'a missing argument',
    { ...withArgs({}), release: { input: object({ amount: INT }) } },
    'bad-expression',
    'undo.args.amount',
  ],
  [
    'a secret for an argument that is none',
    withArgs(
      { note: 'result.token' },
      { output: object({ token: { ...TEXT, writeOnly: true } }), example: { token: 't' } },
    ),
    'secret-leak',
    'undo.args.note',
  ],
])('an undo with %s is refused', (_name, more, code, path) => {
  expect(errorsOf(documentWith(more)).map((error) => [error.code, error.path.join('.')])).toEqual([[code, path]]);
});

test('the undo tool and its look-up count as used, if the write is', () => {
  const unused = (document) =>
    compile(document).diagnostics.flatMap(({ code, tool }) => (code === 'unused-tool' ? tool : []));
  const more = { release: { verify: { tool: 'find', args: { key: 'key' } } }, tools: { other: tool('write') } };
  expect(unused(documentWith(more))).toEqual(['pay', 'check', 'other']);
  expect(unused(holding({}, 'start.next>done'))).toContain('release');
});
