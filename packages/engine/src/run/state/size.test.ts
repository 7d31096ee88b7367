import { describe, expect, test } from 'vitest';
import { graph, play, TEXT } from '../../../test/graphs.ts';
import { loop, notify, pay, paying } from '../../../test/payments.ts';

describe('a run that grows without bound fails by name', () => {
  const looping = (work, state, max = 1e9) =>
    graph(
      { rounds: loop({ max }), work },
      'start.next>rounds rounds.again>work work.next>rounds rounds.exhausted>done',
      {
        state,
        limits: { maxSteps: 1e9 },
      },
    );
  const text = { ...TEXT, default: 'x'.repeat(100_000) };

  test.each([
    ['in a list', { kind: 'set', assign: { list: '[text]' } }],
    ['in what it says', { kind: 'say', text: '{{ text }}' }],
    ['in its events alone', { kind: 'set', assign: { copy: 'text' } }],
  ])('%s', (_, work) => {
    const state = { text, copy: TEXT, list: { type: 'array', default: [], merge: 'append' } };
    const { status, problem, path } = play(looping(work, state));
    expect([status, problem.code, problem.message]).toEqual(['failed', 'too_large', expect.stringContaining('64 MB')]);
    expect(path.length).toBeLessThan(1400);
  });
});

describe('a foreach starts no item', () => {
  const batch = (maxSteps, body = 'each.each>pay pay.ok>tell tell.ok>all', more = { tell: notify }) => {
    const each = { kind: 'foreach', items: '[1, 2, 3]', as: 'n', maxItems: 3 };
    const subgraphs = { empty: graph({}, 'start.next>done') };
    const nodes = { each, pay: pay('n'), all: { kind: 'join' }, ...more };
    return play(paying(nodes, `start.next>each ${body} all.ok>done`, { limits: { maxSteps }, subgraphs }));
  };

  test('where the steps that are left cannot take them all to the join', () => {
    const message = expect.stringContaining('too few for the 3 items');
    expect(batch(8)).toMatchObject({ status: 'exhausted', effects: [], problem: { message } });
    expect(batch(10)).toMatchObject({ status: 'succeeded', calls: { pay: 3 } });
  });

  test('counting the steps inside subgraphs and fan-outs', () => {
    const inner = {
      fork: { kind: 'fanout', branches: ['a', 'b'] },
      sub: { kind: 'subgraph', graph: 'empty' },
      met: { kind: 'join' },
    };
    const body = 'each.each>fork fork.a>pay fork.b>sub pay.ok>met sub.succeeded>met met.ok>all';
    expect(batch(20, body, inner)).toMatchObject({ status: 'exhausted', effects: [] });
    expect(batch(22, body, inner).status).toBe('succeeded');
  });
});
