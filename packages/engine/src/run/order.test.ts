import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive, graph, INT, LOG, tool } from '../../test/graphs.ts';

const leaf = fc.record({ kind: fc.constantFrom('look', 'pay', 'ask', 'set', 'say', 'router', 'retry') });
const { fork } = fc.letrec((tie) => ({
  block: fc.oneof({ maxDepth: 2 }, leaf, leaf, tie('fork')),
  fork: fc.record({
    kind: fc.constantFrom('fanout', 'foreach'),
    maxConcurrent: fc.constantFrom(undefined, 1, 2),
    branches: fc.array(fc.array(tie('block'), { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 3 }),
  }),
}));

/** Turns a tree of blocks into a graph in which every node leaves its mark on the state. */
function graphOf(top) {
  const [nodes, edges, asked] = [{}, [], []];
  const state = { log: LOG, total: { ...INT, default: 0, merge: 'sum' }, item: { ...INT, default: 0 } };
  const chain = (blocks, to) => blocks.reduceRight((next, block) => add(block, next), to);
  function add(block, to) {
    const id = `n${asked.length}`;
    asked.push(`[visited('${id}'), passed('${id}')]`);
    state[id] = { ...INT, default: 0 };
    const marks = { log: `['${id} ' + string(size(log))]`, total: 'item + 1', [id]: 'total' };
    const [node, ...exits] = {
      look: () => [{ kind: 'tool', tool: 'look', save: marks }, `ok>${to}`, `refused>${to}`],
      pay: () => [{ kind: 'tool', tool: 'pay', args: { amount: 'total' }, save: marks }, `ok>${to}`],
      ask: () => [{ kind: 'interrupt', question: `${id} {{ total }}` }, `approved>${to}`],
      set: () => [{ kind: 'set', assign: marks }, `next>${to}`],
      say: () => [{ kind: 'say', text: `${id} {{ problem.node }}` }, `next>${to}`],
      router: () => [
        { kind: 'router', cases: [{ port: 'odd', when: 'total % 2 == 1' }] },
        `odd>${add({ kind: 'look' }, to)}`,
        `otherwise>${to}`,
      ],
      retry: () => [{ kind: 'loop', max: 2 }, `again>${add({ kind: 'look' }, id)}`, `exhausted>${to}`],
      fanout: () => [
        { kind: 'fanout', branches: block.branches.map((_, index) => `b${index}`) },
        ...block.branches.map((branch, index) => `b${index}>${chain(branch, `${id}_join`)}`),
      ],
      foreach: () => [
        { kind: 'foreach', items: '[1, 2, 3]', as: 'item', maxItems: 3 },
        `each>${chain(block.branches[0], `${id}_join`)}`,
      ],
    }[block.kind]();
    nodes[id] = block.maxConcurrent ? { ...node, maxConcurrent: block.maxConcurrent } : node;
    edges.push(...exits.map((exit) => `${id}.${exit}`));
    if (block.branches) {
      nodes[`${id}_join`] = { kind: 'join' };
      edges.push(`${id}_join.ok>${to}`, `${id}_join.partial>${to}`);
    }
    return id;
  }
  edges.push(`start.next>${add(top, 'done')}`);
  const output = {
    history: `[${asked.slice(0, 100)}]`,
    transcript: 'transcript',
    problem: 'problem',
    calls: "[calls('look'), calls('pay')]",
  };
  const tools = {
    look: tool('read'),
    pay: tool('irreversible', { concurrencySafe: true, approvalWaivedWhen: 'true' }),
  };
  return graph({ ...nodes, done: { output } }, edges.join(' '), { state, tools });
}

/** Answers the open effects in the order that `picks` gives. A reply depends only on who asks, and on `luck`. */
function runInOrder(document, luck, picks) {
  const driver = drive(document);
  const open = [...driver.effects];
  for (let index = 0; open.length > 0; index++) {
    const [{ type, id, node, scope }] = open.splice(picks[index % picks.length] % open.length, 1);
    const roll = [...(scope + node)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, luck) % 12;
    const input =
      type === 'ask'
        ? { type: 'answer', answer: { port: roll === 0 ? 'rejected' : 'approved' } }
        : { type: 'called', outcome: { port: ['error', 'refused'][roll] ?? 'ok', value: {} } };
    open.push(...driver.send({ id, ...input }).effects);
  }
  const { status, state, output, calls } = driver.result();
  const keys = driver.effects.flatMap(({ key }) => key ?? []).sort();
  return { status, state, output, calls, keys };
}

test('the order in which branches finish never changes the status, state, output or keys', () => {
  const statuses = new Set();
  fc.assert(
    fc.property(fork, fc.nat(1000), fc.array(fc.nat(50), { minLength: 8 }), (tree, luck, picks) => {
      const document = graphOf(tree);
      const inOrder = runInOrder(document, luck, [0]);
      statuses.add(inOrder.status);
      expect(runInOrder(document, luck, picks)).toEqual(inOrder);
    }),
    { seed: 20261225, numRuns: 80 },
  );
  expect([...statuses].sort()).toEqual(['succeeded', 'unknown']);
}, 120_000);
