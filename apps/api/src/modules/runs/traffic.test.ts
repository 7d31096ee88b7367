import { compile, simulate } from '@interlock/engine';
import { fixture } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { TrafficCounter } from './traffic.ts';

function tallied(document, scenarios, now = 0) {
  const tally = new TrafficCounter();
  for (const scenario of scenarios) tally.add(simulate(compile(document).plan, scenario).events, now);
  const { nodes, exits } = tally.totals();
  return {
    nodes: Object.fromEntries(nodes.map(({ node, visits, workMs, waitMs }) => [node, [visits, workMs, waitMs]])),
    exits: Object.fromEntries(exits.map(({ node, port, count }) => [`${node}.${port}`, count])),
  };
}

const batch = (review) => ({
  input: { amounts: [1, 2, 3] },
  replies: { review, execute: [{ port: 'ok', afterMs: 40 }] },
});

describe('a tally', () => {
  it('tells waiting from work, and counts each item of a fan-out once', () => {
    const runs = [batch([{ port: 'approved', afterMs: 9000 }]), batch([{ port: 'rejected', afterMs: 500 }])];
    const { nodes, exits } = tallied(fixture('semantics/batch'), runs);
    expect(nodes).toMatchObject({ review: [2, 0, 9500], every: [1, 0, 0], execute: [3, 120, 0], meet: [1, 0, 0] });
    expect(exits).toMatchObject({
      'start.next': 2,
      'review.approved': 1,
      'review.rejected': 1,
      'every.each': 3,
      'execute.ok': 3,
    });
  });

  it('counts a question that is still open up to now', () => {
    expect(tallied(fixture('semantics/batch'), [batch(undefined)], 700).nodes.review).toEqual([1, 0, 700]);
  });

  it('gives a node the work and the waiting of its subgraph', () => {
    const document = {
      interlock: 1,
      name: 'Outer',
      subgraphs: { batch: fixture('semantics/batch') },
      nodes: [
        { id: 'start', kind: 'start' },
        { id: 'pay', kind: 'subgraph', graph: 'batch', args: { amounts: '[5]' } },
        { id: 'done', kind: 'end', outcome: 'succeeded' },
      ],
      edges: [
        { from: 'start', port: 'next', to: 'pay' },
        { from: 'pay', port: 'succeeded', to: 'done' },
      ],
    };
    const replies = {
      'pay/review': [{ port: 'approved', afterMs: 300 }],
      'pay/execute': [{ port: 'ok', afterMs: 20 }],
    };
    expect(tallied(document, [{ replies }]).nodes).toMatchObject({ pay: [1, 20, 300], 'pay/review': [1, 0, 300] });
  });
});

describe('the traffic of a graph', () => {
  it('is that of the newest runs that match, finished or not', async () => {
    const { api } = await testServer();
    const id = await api.save();
    await api.transfer(id, 'Send ₹500 to Priya', 'succeeded');
    const large = await api.transfer(id, 'Send ₹75,000 to Priya', 'waiting');
    const routed = async (query) => {
      const { runs, more, exits } = (await api.send(`GET /graphs/${id}/traffic?${query}`)).body;
      return [runs, more, exits.filter(({ node }) => node === 'route').map(({ port }) => port)];
    };
    expect(await routed('')).toEqual([2, false, ['high', 'otherwise']]);
    expect(await routed('limit=1')).toEqual([1, true, ['high']]);
    expect(await routed('status=succeeded')).toEqual([1, false, ['otherwise']]);
    expect(await routed(`from=${large.startedAt}`)).toEqual([1, false, ['high']]);
    const before = await api.send(`GET /runs?to=${new Date(large.startedAt).toISOString()}`);
    expect(before.body.items).toMatchObject([{ status: 'succeeded' }]);
  });
});
