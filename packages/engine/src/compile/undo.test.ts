import { describe, expect, test } from 'vitest';
import { errorsOf, INT, TEXT, tool } from '../../test/graphs.ts';
import { hold, holding, object, release } from '../../test/holds.ts';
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

describe('a payment that requires a hold, beside parallel work that releases one', () => {
  const more = {
    pay: { requires: [{ tool: 'hold', same: ['amount'] }] },
    state: { item: INT, items: { type: 'array', items: INT, default: [5, 6] } },
  };
  const common = { held: hold(), pay: { kind: 'tool', tool: 'pay', args: { amount: '5' } }, all: { kind: 'join' } };
  const errorsWith = (nodes, edges) =>
    errorsOf(holding({ ...common, ...nodes }, `${edges} free.ok>all all.ok>done`, more));
  const each = { kind: 'foreach', items: 'items', as: 'item', maxItems: 9 };
  const fanout = { kind: 'fanout', branches: ['x', 'y'] };
  const BEFORE = 'start.next>held held.ok>fork';
  const PAY_OR_FREE = 'pay.ok>all pay.refused>free';
  const RACY = [{ code: 'racy-rule', node: 'pay', message: expect.stringContaining('“Hold” has been undone') }];

  test('is a racy rule if that is another branch', () => {
    const nodes = { fork: fanout, free: release() };
    expect(errorsWith(nodes, `${BEFORE} fork.x>free fork.y>pay pay.ok>all`)).toMatchObject(RACY);
    expect(errorsWith(nodes, `${BEFORE} fork.x>all fork.y>pay ${PAY_OR_FREE}`)).toEqual([]);
  });

  test('is a racy rule if all items share the hold', () => {
    const edges = `${BEFORE} fork.each>pay ${PAY_OR_FREE}`;
    expect(errorsWith({ fork: each, free: release() }, edges)).toMatchObject(RACY);
    expect(errorsWith({ fork: each, free: release('item') }, edges)).toEqual([]);
    const ownHolds = `start.next>fork fork.each>held held.ok>pay ${PAY_OR_FREE}`;
    expect(errorsWith({ fork: each, free: release() }, ownHolds)).toEqual([]);
  });
});
