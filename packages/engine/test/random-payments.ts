// Random graphs that pay, each with the payments that its author meant. Any failure leads to the nearest retry loop.
import { INT, tool } from './graphs.ts';

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const PAYMENT = object({ purpose: INT, item: INT, order: INT });

function toolsFor(name, dice) {
  const idempotent = dice.pick([true, false]);
  const common = { timeoutMs: 50, concurrencySafe: true, retry: { attempts: dice.pick([1, 1, 2]), backoffMs: 10 } };
  return {
    [`pay_${name}`]: tool('irreversible', {
      ...common,
      input: PAYMENT,
      output: object({ receipt: INT }),
      approvalWaivedWhen: 'true',
      idempotent,
      idempotentForMs: dice.pick([120, 1e6]),
      verify: dice.pick([undefined, { tool: 'find', args: { key: 'key' }, always: dice.pick([false, false, true]) }]),
    }),
    [`create_${name}`]: tool('write', { ...common, input: object({ purpose: INT }), output: object({ order: INT }) }),
    [`notify_${name}`]: tool('write', common),
    find: tool('read', { ...common, input: {} }),
  };
}

/** Gives the document, and `meant`: "purpose item" → how many such payments a run that succeeds makes. */
export function randomPayments(dice) {
  const meant = new Map();
  const subgraphs = {};
  let count = 0;

  function graphOf(name, context, depth) {
    const nodes = [{ id: 'start', kind: 'start' }];
    const edges = [];
    const state = { given: { ...INT, default: 0 } };
    const add = (node, ports = {}) => {
      const id = node.id ?? `n${++count}`;
      nodes.push({ ...node, id });
      for (const [port, to] of Object.entries(ports)) if (to) edges.push({ from: id, port, to });
      return id;
    };
    const field = () => {
      state[`f${++count}`] = { ...INT, default: 0 };
      return `f${count}`;
    };
    const failures = ({ fail }) => ({ '*': fail, unknown: fail });
    const intend = ({ items }, purpose = ++count) => {
      for (const item of items) meant.set(`${purpose} ${item}`, (meant.get(`${purpose} ${item}`) ?? 0) + 1);
      return String(purpose);
    };
    const pay = (at, purpose, order) => {
      const ask = { kind: 'interrupt', question: 'Did it go through?', settles: [`pay_${name}`] };
      if (count % 2 === 0) Object.assign(ask, { quorum: 2, remindEveryMs: 15 });
      const unknown = dice.pick([0, 0, 1]) ? add(ask, { approved: at.next, rejected: at.fail }) : at.fail;
      const node = { kind: 'tool', tool: `pay_${name}`, args: { purpose, item: at.item, order } };
      return add(node, { ok: at.next, '*': at.fail, unknown });
    };
    const join = (at) => add({ kind: 'join' }, { ok: at.next, ...failures(at) });

    const simple = {
      pay: (at) => pay(at, intend(at), '0'),
      payLikeOthers: (at) => pay(at, intend(at, 0), '0'),
      orderAndPay(at) {
        const [purpose, order] = [intend(at), field()];
        const node = { kind: 'tool', tool: `create_${name}`, args: { purpose }, save: { [order]: 'result.order' } };
        return add(node, { ok: pay(at, purpose, order), ...failures(at) });
      },
      notify: (at) => add({ kind: 'tool', tool: `notify_${name}` }, { ok: at.next, ...failures(at) }),
      specialist(at) {
        // From one instalment to the next, a person would have to approve its equal calls.
        if (at.inInstalments) return simple.notify(at);
        const tools = [{ tool: `pay_${name}`, bind: { purpose: intend(at), item: at.item, order: '0' } }];
        return add({ kind: 'specialist', instructions: 'Pay.', tools }, { succeeded: at.next, ...failures(at) });
      },
    };
    const nested = {
      sequence: (at, inner) => inner({ ...at, next: inner(at) }),
      retry(at, inner) {
        const id = `n${++count}`;
        const first = inner({ ...at, fail: id, loop: id });
        add(
          { id, kind: 'loop', max: 3, resetBy: at.loop },
          { again: dice.pick([first, add({ kind: 'say', text: 'Again.' }, { next: first })]), exhausted: at.fail },
        );
        // The loop may stand after what it retries. A loop inside needs its reset, though.
        return nodes.some(({ resetBy }) => resetBy === id) ? id : dice.pick([id, first]);
      },
      instalments(at, inner) {
        const id = `n${++count}`;
        const again = inner({ ...at, next: id, loop: id, items: [...at.items, ...at.items], inInstalments: true });
        return add({ id, kind: 'loop', max: 2, resetBy: at.loop }, { again, exhausted: at.next });
      },
      subgraph(at) {
        const child = `g${++count}`;
        subgraphs[child] = graphOf(child, { items: at.items, inInstalments: at.inInstalments }, at.depth - 1);
        const node = {
          kind: 'subgraph',
          graph: child,
          args: { given: at.item },
          budget: dice.pick([{}, {}, { ms: 90 }]),
        };
        return add(node, { succeeded: at.next, ...failures(at) });
      },
      fanout(at, inner) {
        const inside = { ...at, next: join(at), fail: undefined };
        const node = { kind: 'fanout', branches: ['a', 'b'], timeoutMs: dice.pick([undefined, undefined, 70]) };
        return add(node, { a: inner(inside), b: inner(inside) });
      },
      foreach(at, inner) {
        const [list, as] = [
          dice.pick([
            [1, 2],
            [1, 1],
            [2, 1, 2],
          ]),
          field(),
        ];
        const items = at.items.flatMap((outer) => list.map((item) => outer * 10 + item));
        const each = inner({ ...at, next: join(at), fail: undefined, items, item: `(${at.item}) * 10 + ${as}` });
        const node = { kind: 'foreach', items: JSON.stringify(list), as, maxItems: 3 };
        return add({ ...node, maxConcurrent: dice.pick([undefined, 1]) }, { each });
      },
    };
    const block = (at) => {
      if (at.depth === 0 || dice.pick([0, 0, 0, 0, 0, 1])) return dice.pick(Object.values(simple))(at);
      const { sequence, retry } = nested;
      return dice.pick([...Object.values(nested), sequence, retry])(at, (inner) =>
        block({ ...inner, depth: at.depth - 1 }),
      );
    };

    const next = add({ kind: 'end', outcome: 'succeeded' });
    const fail = dice.pick([true, false]) ? add({ kind: 'end', outcome: dice.pick(['failed', 'refused']) }) : undefined;
    edges.push({ from: 'start', port: 'next', to: block({ ...context, next, fail, item: 'given', depth }) });
    return { interlock: 1, name, state, inputs: ['given'], tools: toolsFor(name, dice), nodes, edges };
  }

  const root = graphOf('root', { items: [0] }, 4);
  return { document: { ...root, subgraphs }, meant };
}
