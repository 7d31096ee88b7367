import { expect, test } from 'vitest';
import { graph, INT, LOG, play } from '../../test/graphs.ts';
import { ask } from '../../test/payments.ts';

const state = {
  total: { ...INT, maximum: 600, default: 500, merge: 'sum' },
  log: { ...LOG, default: ['old'] },
  seen: { default: null },
};
const review = ask({ edits: ['total', 'log'] });
const add = (total, entry) => ({ kind: 'set', assign: { total, log: `['${entry}']` } });
const edit = (log) => ({ review: { port: 'approved', value: { total: 550, log } } });

test("an approver's edit replaces a field that has a merge, and later writes merge into that", () => {
  const document = graph({ review, add: add('1', 'later') }, 'start.next>review review.approved>add add.next>done', {
    state,
  });
  const run = play(document, {}, edit(['new']));
  expect(run.state).toMatchObject({ total: 551, log: ['new', 'later'] });
  expect(run.of('node.left')[1].changed).toEqual({ total: 550, log: ['new'] });
});

test.each([
  [
    ['old', 'new'],
    ['old', 'other', 'new'],
  ],
  [['new'], ['new', 'other']],
])('in a branch, an edit to %j keeps what another branch adds', (edited, log) => {
  const look = { kind: 'set', assign: { seen: '[dyn(total), dyn(log)]' } };
  const nodes = {
    fork: { kind: 'fanout', branches: ['a', 'b'] },
    add: add('1', 'other'),
    review,
    look,
    all: { kind: 'join' },
  };
  const edges = 'start.next>fork fork.a>add add.next>all fork.b>review review.approved>look look.next>all all.ok>done';
  expect(play(graph(nodes, edges, { state }), {}, edit(edited)).state).toEqual({
    total: 551,
    log,
    seen: [550, edited],
  });
});
