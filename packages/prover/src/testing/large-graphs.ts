import type { Edge, Field, GraphDocument, NodeDocument, Rule, ToolDocument } from '@interlock/shared';
import { objectOf } from './small-graphs.ts';

const MONEY: Field = { type: 'integer', minimum: 1, maximum: 10_000_000 };
const tool = (effect: ToolDocument['effect'], output: Record<string, Field> = {}): ToolDocument => ({
  effect,
  connection: 'bank',
  input: objectOf({ amount: MONEY }),
  output: objectOf(output),
});

/** Builds a graph from the start onward. `open` are the ports that lead to whatever is added next. */
class Builder {
  readonly state: Record<string, Field> = { amount: MONEY, fee: { type: 'integer', default: 0 } };
  open: Omit<Edge, 'to'>[] = [{ from: 'start', port: 'next' }];
  private readonly nodes: NodeDocument[] = [
    { id: 'start', kind: 'start' },
    { id: 'declined', kind: 'end', outcome: 'refused' },
  ];
  private readonly edges: Edge[] = [];

  get size(): number {
    return this.nodes.length;
  }

  wire(to: string, ports = this.open): void {
    for (const port of ports) this.edges.push({ ...port, to });
  }

  add(node: NodeDocument, port: string): void {
    this.nodes.push(node);
    this.wire(node.id);
    this.open = [{ from: node.id, port }];
  }

  call(id: string, name: string, save: Record<string, string> = {}): void {
    this.add({ id, kind: 'tool', tool: name, args: { amount: 'amount' }, save }, 'ok');
  }

  /** Adds a router, so that the nodes that `detour` adds run only if the condition holds. */
  when(id: string, condition: string, detour: () => void): void {
    this.add({ id, kind: 'router', cases: [{ port: 'yes', when: condition }] }, 'yes');
    detour();
    this.open.push({ from: id, port: 'otherwise' });
  }

  declineIf(id: string, condition: string): void {
    this.when(id, condition, () => {
      this.wire('declined');
      this.open = [];
    });
  }

  screen(): void {
    Object.assign(this.state, { balance: { ...MONEY, default: 1 }, risk: { type: 'integer' } });
    this.call('funds', 'balance', { balance: 'result.value' });
    this.declineIf('short', 'amount > balance');
    this.call('screen', 'score', { risk: 'result.value' });
  }

  pay(): void {
    this.when('large', 'amount >= 50000', () =>
      this.add(
        { id: 'review', kind: 'interrupt', question: 'Pay?', shows: ['amount'], authorizes: ['pay'] },
        'approved',
      ),
    );
    this.call('execute', 'pay');
  }

  finish(rules: Record<string, string>, inputs = ['amount']): GraphDocument {
    this.add({ id: 'done', kind: 'end', outcome: 'succeeded' }, '');
    const { state, nodes, edges } = this;
    const tools = {
      balance: tool('read', { value: MONEY }),
      score: tool('read', { value: { type: 'integer', minimum: 0, maximum: 100 } }),
      pay: { ...tool('irreversible'), approvalWaivedWhen: 'args.amount < 50000' },
    };
    const all = {
      funds: 'args.amount <= balance',
      screened: "passed('screen.ok')",
      once: "calls('pay') == 0",
      ...rules,
    };
    const listed = Object.entries(all).map(([id, require]): Rule => ({ id, at: { tool: 'pay' }, require }));
    return { interlock: 1, name: 'Benchmark', state, inputs, tools, nodes, edges, rules: listed };
  }
}

/** Builds a chain of checks and fees between a screening and a payment. With `flawed`, one step changes the amount. */
export function chain(size: number, flawed = false): GraphDocument {
  const graph = new Builder();
  graph.screen();
  for (let step = 0; graph.size < size - 6; step++) {
    const score = `score${step % 12}`;
    graph.state[score] = { type: 'integer', default: 0 };
    graph.call(`look${step}`, 'score', { [score]: 'result.value' });
    if (step % 3 === 2) graph.declineIf(`stop${step}`, `${score} > 90 && amount > ${1000 * (step + 1)}`);
    else {
      const assign: Record<string, string> =
        flawed && step === 4 ? { amount: 'amount + 1' } : { fee: `fee + ${1 + (step % 5)}` };
      graph.when(`route${step}`, `${score} > ${10 + (step % 70)} || amount < ${100 * step}`, () =>
        graph.add({ id: `set${step}`, kind: 'set', assign }, 'next'),
      );
    }
  }
  while (graph.size < size - 4) graph.add({ id: `note${graph.size}`, kind: 'say', text: 'Checked.' }, 'next');
  graph.pay();
  return graph.finish({ fee: 'fee >= 0' });
}

/** Builds a row of routers with 2^count paths. Each router may add to a fee, and a rule bounds the sum. */
export function routers(count: number): GraphDocument {
  const graph = new Builder();
  const flags = Array.from({ length: count }, (_, place) => `flag${place}`);
  graph.screen();
  for (const flag of flags) {
    graph.state[flag] = { type: 'boolean' };
    graph.when(`if_${flag}`, flag, () =>
      graph.add({ id: `fee_${flag}`, kind: 'set', assign: { fee: `fee + (amount > 1000 ? 2 : 1)` } }, 'next'),
    );
  }
  graph.pay();
  return graph.finish({ fee: `amount > 1000 || fee <= ${count}` }, ['amount', ...flags]);
}

export function branches(count: number): GraphDocument {
  const graph = new Builder();
  const names = Array.from({ length: count }, (_, place) => `check${place}`);
  graph.state.fee = { type: 'integer', default: 0, merge: 'sum' };
  graph.screen();
  graph.add({ id: 'checks', kind: 'fanout', branches: names, timeoutMs: 5000 }, '');
  graph.open = names.flatMap((name) => {
    graph.state[name] = { type: 'integer' };
    graph.open = [{ from: 'checks', port: name }];
    graph.call(name, 'score', { [name]: 'result.value' });
    graph.when(`if_${name}`, `${name} > 50`, () =>
      graph.add({ id: `fee_${name}`, kind: 'set', assign: { fee: '1' } }, 'next'),
    );
    return graph.open;
  });
  graph.add({ id: 'checked', kind: 'join' }, 'ok');
  graph.pay();
  return graph.finish({ fee: `fee <= ${count}`, checked: names.map((name) => `passed('${name}.ok')`).join(' && ') });
}

/**
 * Builds a chat of twenty nodes in a loop. The user may edit, verify and pay in any order, so it needs an invariant.
 */
export function conversation(max: number, flawed = false): GraphDocument {
  const graph = new Builder();
  const flag: Field = { type: 'boolean', default: false };
  Object.assign(graph.state, {
    message: { type: 'string', fromUser: true },
    draft: { type: 'string' },
    cleared: flag,
    paid: flag,
  });
  const say = (id: string, text: string): void => graph.add({ id, kind: 'say', text }, 'next');
  const set = (id: string, assign: Record<string, string>): void => graph.add({ id, kind: 'set', assign }, 'next');
  const intents: Record<string, () => void> = {
    change(): void {
      graph.add(
        {
          id: 'extract',
          kind: 'specialist',
          instructions: 'Find the amount.',
          reads: ['transcript'],
          writes: ['amount'],
        },
        'succeeded',
      );
      set('unclear', flawed ? { fee: '0' } : { cleared: 'false' });
    },
    verify(): void {
      graph.screen();
      graph.declineIf('risky', 'risk > 80');
      set('clear', { cleared: 'true' });
    },
    pay(): void {
      graph.when('ready', 'cleared && !paid', () => {
        graph.pay();
        set('note', { paid: 'true' });
        say('confirm', 'Sent {{ amount }}.');
      });
    },
    ask(): void {
      graph.add(
        {
          id: 'answer',
          kind: 'specialist',
          instructions: 'Answer.',
          reads: ['transcript'],
          writes: ['draft'],
          tools: ['balance'],
        },
        'succeeded',
      );
      say('reply', '{{ draft }}');
    },
  };
  graph.add({ id: 'turns', kind: 'loop', max }, 'again');
  graph.add(
    {
      id: 'intent',
      kind: 'classifier',
      text: 'message',
      intents: Object.keys(intents).map((port) => ({ port, examples: [port] })),
    },
    '',
  );
  graph.open = Object.entries(intents).flatMap(([port, draw]) => {
    graph.open = [{ from: 'intent', port }];
    draw();
    return graph.open;
  });
  say('prompt', 'Done.');
  graph.add(
    { id: 'listen', kind: 'interrupt', question: 'Anything else?', writes: ['message'], choices: [{ port: 'bye' }] },
    'approved',
  );
  graph.wire('turns');
  graph.open = [{ from: 'listen', port: 'bye' }];
  return graph.finish({}, ['amount', 'message']);
}
