import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { describe, expect, test } from 'vitest';
import transferJson from '../../../../../fixtures/graphs/transfer.json' with { type: 'json' };
import { type Card, portsDrawnBy } from './cards.ts';
import { layOut } from './place.ts';
import { sketchOf } from './sketch.ts';

const transfer = transferJson as GraphDocument;
const tool = (effect: string, more = {}) => ({ description: '', connection: 'bank', effect, ...more });
const graphOf = (nodes: object[], more = {}) =>
  ({ interlock: 1, name: 'A', nodes, edges: [], ...more }) as GraphDocument;
const agent = (tools: unknown[]) => ({ id: 'agent', kind: 'specialist', instructions: '', tools });
const cardIn = (graph: GraphDocument, id: string, root = graph) => sketchOf(graph, root).cards.get(id) as Card;
const chipsOf = ({ chips }: Card) => chips.map(({ lines }) => lines.join(''));
const labelsOf = ({ ports }: Card) => ports.map(({ lines }) => lines.join(' '));

describe('a specialist’s card', () => {
  test('names its tools by effect, and says when a person is asked', () => {
    const pay = tool('irreversible', { approvalWaivedWhen: 'args.amount <= 10000' });
    const tools = { pay, look: tool('read'), tell: tool('write'), unused: tool('read') };
    const card = cardIn(graphOf([agent(['pay', { tool: 'look' }, 'tell'])], { tools }), 'agent');
    expect(chipsOf(card)).toEqual(['1 read', 'look', '1 write', 'tell', '1 irreversible', 'pay']);
    expect(card.policyLines.join(' ')).toMatch(/^pay needs approval when .*amount > 10,000$/);
  });

  test.each([
    [20, 10, ['20 read', 'read0', 'read1', '+18 more']],
    [20, 15, ['20 read']],
  ])('with %i reads and %i irreversible tools leaves only reads unnamed', (reads, irreversible, ofReads) => {
    const names = (effect: string, length: number) => Array.from({ length }, (_, index) => effect + index);
    const all = [...names('read', reads), ...names('irreversible', irreversible)];
    const tools = Object.fromEntries(all.map((name) => [name, tool(name.replace(/\d+/, ''))]));
    const card = cardIn(graphOf([agent(all)], { tools }), 'agent');
    expect(chipsOf(card)).toEqual([...ofReads, `${irreversible} irreversible`, ...names('irreversible', irreversible)]);
    expect(card.chips.filter(({ x, y, width, height }) => x + width > card.width || y + height > card.height)).toEqual(
      [],
    );
  });

  test('marks a subgraph by the gravest tool behind it, wherever the subgraphs are defined', () => {
    const inner = graphOf([agent([{ graph: 'refund' }])]);
    const refund = graphOf([{ id: 'step', kind: 'subgraph', graph: 'payment' }]);
    const payment = graphOf([{ id: 'pay', kind: 'tool', tool: 'pay' }], { tools: { pay: tool('irreversible') } });
    const card = cardIn(inner, 'agent', graphOf([], { subgraphs: { inner, refund, payment } }));
    expect(chipsOf(card)).toEqual(['1 irreversible', 'refund']);
    expect(card).toMatchObject({ hue: 'irreversible', policyLines: ['pay needs approval every time'] });
  });
});

describe('ports', () => {
  test('carry their conditions in words', () => {
    expect(labelsOf(cardIn(transfer, 'route'))).toEqual([
      'otherwise',
      'risk is “fraud”',
      'risk is “high” or amount ≥ 50,000',
    ]);
    expect(labelsOf(cardIn(transfer, 'tries'))).toEqual(['up to 3 times', 'after 3 times']);
  });

  test('break a long condition between its comparisons', () => {
    const when = 'amount > balance || amount > 10000 || balance < 5';
    const router = { id: 'gate', kind: 'router', cases: [{ port: 'no', when }] };
    const { ports } = cardIn(graphOf([router], { state: transfer.state }), 'gate');
    expect(ports[1]?.lines).toEqual(['amount > balance', 'or amount > 10,000', 'or balance < 5']);
  });

  test('group digits as the root graph does, in a subgraph too', () => {
    const inner = graphOf([{ id: 'size', kind: 'router', cases: [{ port: 'big', when: 'amount > 2500000' }] }]);
    const say: NodeDocument = { id: 'tell', kind: 'say', text: "{{ formatNumber(amount, 'en-IN') }}" };
    expect(labelsOf(cardIn(inner, 'size'))[1]).toBe('amount > 2,500,000');
    expect(labelsOf(cardIn(inner, 'size', graphOf([say], { subgraphs: { inner } })))[1]).toBe('amount > 25,00,000');
  });

  test('that lead to one node share one line', () => {
    const { cards, routes } = layOut(transfer, sketchOf(transfer));
    const card = cards.get('confirm') as Card;
    expect(labelsOf(card)).toEqual(['ok', 'or unknown', 'or * other']);
    expect([portsDrawnBy(card, 'ok'), portsDrawnBy(card, '*')]).toEqual([['ok', 'unknown', '*'], []]);
    expect(routes.get('confirm.*')).toEqual(routes.get('confirm.ok'));
  });
});

test('a call whose approval is always waived says so', () => {
  const graph = graphOf([{ id: 'pay', kind: 'tool', tool: 'pay' }], {
    tools: { pay: tool('irreversible', { approvalWaivedWhen: 'true' }) },
  });
  expect(cardIn(graph, 'pay').policyLines).toEqual(['Needs no approval']);
});

test('cards tell the wait, the event, the quorum, the limit and the undo', () => {
  const graph = graphOf(
    [
      { id: 'cool', kind: 'delay', for: "duration('24h')" },
      { id: 'rail', kind: 'receive', event: 'settlement', key: 'ref', timeoutMs: 3_600_000 },
      { id: 'review', kind: 'interrupt', question: 'Pay?', quorum: 2 },
      { id: 'hold', kind: 'tool', tool: 'hold' },
      agent(['hold']),
    ],
    {
      tools: { hold: tool('write', { undo: { tool: 'release' } }) },
      quotas: { daily: { tools: ['hold'], amount: 'args.amount', by: 'customer', max: 50_000, windowMs: 86_400_000 } },
    },
  );
  const told = graph.nodes.map(({ id }) => cardIn(graph, id));
  expect(told.map(({ summary, policyLines }) => policyLines.join(' ') || summary)).toEqual([
    'Waits 24 hours',
    'Waits for settlement, up to 1 hour',
    '2 approvers',
    'Limit: 50,000 per customer in any 24 hours Undone by Release',
    'Limit on hold: 50,000 per customer in any 24 hours hold is undone by release',
  ]);
  for (const { height, titleLines, summaryLines, policyLines } of told)
    expect(height).toBeGreaterThanOrEqual(8 + 16 * (titleLines.length + summaryLines.length + policyLines.length));
});
