import { compile, nameOfRule, type Plan } from '@interlock/engine';
import {
  type Edge,
  type Field,
  type GraphDocument,
  type NodeDocument,
  OUTCOMES,
  portsOf,
  type Rule,
  type ToolDocument,
} from '@interlock/shared';
import type { Dice } from './dice.ts';
import { objectOf } from './small-graphs.ts';

const SMALL = { type: 'integer', minimum: -1, maximum: 2 } as const;
const BIT = { type: 'integer', minimum: 0, maximum: 1 } as const;

const STATE: Record<string, Field> = {
  a: { ...SMALL, default: 1 },
  b: { ...BIT, default: 0 },
  item: { ...BIT, default: 0 },
  flag: { type: 'boolean', default: false },
  word: { type: 'string', enum: ['x', 'y'], default: 'x', fromUser: true },
  list: { type: 'array', items: BIT, maxItems: 3, default: [1, 0] },
  total: { type: 'integer', enum: [-1, 0, 1, 2, 3, 4], default: 0, merge: 'sum' },
  log: { type: 'array', items: BIT, maxItems: 3, default: [], merge: 'append' },
};

/** `payments` draws mostly what matters to a run's side effects: payments, and failures that lead back to them. */
type Theme = 'anything' | 'payments';

function toolsOf(dice: Dice, connection: string, theme: Theme): Record<string, ToolDocument> {
  const common = {
    connection,
    concurrencySafe: true,
    input: objectOf({ n: dice.pick([SMALL, BIT]) }),
    output: objectOf({}),
    timeoutMs: 100,
  };
  return {
    look: {
      ...common,
      effect: 'read',
      output: objectOf({ n: BIT }),
      ...(dice.chance(20) && { emptyWhen: 'result.n == b' }),
    },
    hold: {
      ...common,
      effect: 'write',
      ...(dice.chance(15) && { verify: { tool: 'look', args: { n: '0' }, always: true } }),
    },
    pay: {
      ...common,
      effect: 'irreversible',
      approvalWaivedWhen:
        theme === 'payments' ? 'true' : dice.pick([undefined, 'true', 'true', 'args.n < 1', '1 / args.n > 0']),
      requires: dice.chance(25) ? [{ tool: dice.pick(['hold', 'look']), same: dice.some(['n']) }] : [],
      idempotent: dice.chance(50),
      ...(dice.chance(20) && { verify: { tool: 'look', args: { n: '0' } } }),
    },
  };
}

/** Draws one graph. Conditions ask about history, so they are filled in once every node is there. */
class Drawing {
  readonly nodes: NodeDocument[] = [];
  private readonly edges: Edge[] = [];
  private readonly dice: Dice;
  private readonly tools: Record<string, ToolDocument>;
  private readonly subgraphs: Record<string, GraphDocument> = {};
  private readonly level: number;
  private readonly theme: Theme;

  constructor(dice: Dice, level: number, theme: Theme) {
    this.theme = theme;
    this.dice = dice;
    this.level = level;
    this.tools = toolsOf(dice, `bank${level}`, theme);
  }

  private number(depth = 1): string {
    const { dice } = this;
    if (depth > 0 && dice.chance(25))
      return `(${this.number(depth - 1)} ${dice.pick([...'++-*/%'])} ${this.number(depth - 1)})`;
    return dice.pick(['a', 'a', 'b', 'b', 'item', 'total', '0', '1', '1', '2']);
  }

  condition(extra: string[] = [], depth = 1): string {
    const { dice } = this;
    const history = (): string => {
      const node = dice.pick(this.nodes.filter(({ kind }) => kind !== 'end'));
      const ports = portsOf(node, this.tools);
      return `${dice.pick(['passed', 'visited'])}('${node.id}${dice.chance(70) ? `.${dice.pick([...ports.slice(0, 1), dice.pick(ports)]).name}` : ''}')`;
    };
    const compared = (left: string): string => `${left} ${dice.pick(['<', '<=', '==', '!=', '>'])} ${this.number()}`;
    if (depth > 0 && dice.chance(45))
      return `(${this.condition(extra, depth - 1)} ${dice.pick(['&&', '||', '||', '=='])} ${this.condition(extra, depth - 1)})`;
    const atom = dice.either(
      history,
      history,
      () => compared(this.number()),
      () => compared(`calls('${dice.pick(Object.keys(this.tools))}')`),
      () => compared(dice.pick(['total', 'size(log)', 'size(list)', 'list[0]', 'size(transcript)'])),
      () =>
        dice.pick([
          'flag',
          "word == 'x'",
          'b in log',
          'list.all(n, n > 0)',
          `problem.code == '${dice.pick(['', 'error', 'timeout', 'partial', 'invalid_args'])}'`,
        ]),
      () => (extra.length > 0 ? dice.pick(extra) : history()),
    );
    return dice.chance(35) ? `!(${atom})` : `(${atom})`;
  }

  private assignments(fields: string[], result?: string): Record<string, string> {
    const { dice } = this;
    const field = dice.pick(fields);
    const number = result ?? this.number();
    const special = new Map(
      Object.entries({ flag: `${number} > 0`, word: `${number} > 0 ? 'y' : 'x'`, log: `[${number}]` }),
    );
    return { [field]: special.get(field) ?? number };
  }

  private child(): string {
    this.subgraphs.child ??= new Drawing(this.dice, this.level + 1, this.theme).draw(2);
    return 'child';
  }

  private node(id: string, fields: string[], nesting: number): NodeDocument {
    const { dice } = this;
    const mayNest = this.level === 0 || (this.level === 1 && dice.chance(20));
    const limits = { timeoutMs: dice.chance(30) ? 50 : undefined, maxConcurrent: dice.chance(25) ? 1 : undefined };
    const answerable = fields.filter((field) => ['b', 'flag', 'word'].includes(field));
    const tool = (): NodeDocument => {
      const name = dice.pick(['look', 'hold', 'pay', 'pay', ...(this.theme === 'payments' ? ['pay', 'pay'] : [])]);
      const save = dice.chance(40) ? this.assignments(fields, name === 'look' ? 'result.n' : undefined) : {};
      return {
        id,
        kind: 'tool',
        tool: name,
        args: { n: dice.pick(['b', 'b', 'item', 'a', '1', this.number()]) },
        save,
        settles: dice.some(['pay'], name === 'look' ? 40 : 0),
      };
    };
    const set = (): NodeDocument => ({ id, kind: 'set', assign: this.assignments(fields) });
    const router = (): NodeDocument => ({ id, kind: 'router', cases: [{ port: 'yes', when: '' }] });
    const loop = (): NodeDocument => {
      const outer = this.nodes.findLast(({ kind }) => kind === 'loop');
      return { id, kind: 'loop', max: dice.pick([1, 2, 2, 3]), resetBy: dice.chance(40) ? outer?.id : undefined };
    };
    const interrupt = (): NodeDocument => ({
      id,
      kind: 'interrupt',
      question: 'Go on?',
      shows: dice.some(['a', 'b', 'list'], 75),
      ...(dice.chance(50)
        ? { writes: dice.some(answerable, 20) }
        : { edits: dice.some([...answerable, 'total', 'log'], 50) }),
      settles: dice.some(['pay'], 30),
      authorizes: dice.some(['pay'], 85),
      timeoutMs: dice.chance(15) ? 200 : undefined,
    });
    const specialist = (): NodeDocument => ({
      id,
      kind: 'specialist',
      instructions: 'Help.',
      writes: dice.some(answerable, 20),
      tools:
        mayNest && dice.chance(20)
          ? [{ graph: this.child(), bind: { a: 'a', b: 'b' } }]
          : [{ tool: dice.pick(['hold', 'pay']), bind: dice.chance(70) ? { n: 'b' } : ({} as Record<string, string>) }],
      budget: { steps: 2 },
    });
    const rare = (): NodeDocument =>
      dice.either(
        specialist,
        (): NodeDocument => ({ id, kind: 'say', text: '{{ 1 / a }}' }),
        (): NodeDocument => ({ id, kind: 'classifier', text: 'word', intents: [{ port: 'one', examples: ['x'] }] }),
      );
    const subgraph = (): NodeDocument => ({
      id,
      kind: 'subgraph',
      graph: this.child(),
      args: { a: this.number(), b: 'b' },
      save: this.assignments(fields, 'result.b'),
      budget: dice.chance(30) ? { ms: 30 } : {},
    });
    const fanout = (): NodeDocument => ({ id, kind: 'fanout', branches: ['left', 'right'], ...limits });
    const foreach = (): NodeDocument => ({
      id,
      kind: 'foreach',
      items: dice.pick(['list', 'list', '[b, 1]']),
      as: 'item',
      maxItems: dice.pick([2, 3]),
      ...limits,
    });
    const forks = nesting === 0 || (nesting === 1 && dice.chance(40)) ? [fanout, foreach] : [];
    if (this.theme === 'payments') {
      if (this.nodes.length === 1 && dice.chance(this.level === 0 ? 85 : 30)) return loop();
      const nested = mayNest ? [subgraph, subgraph] : [];
      if (dice.chance(75)) return dice.either(tool, tool, tool, tool, interrupt, specialist, ...nested, ...forks);
    }
    return dice.either(
      tool,
      tool,
      set,
      set,
      router,
      router,
      loop,
      loop,
      interrupt,
      interrupt,
      rare,
      ...forks,
      ...(mayNest ? [subgraph] : []),
    );
  }

  /** Draws a row of nodes that lead onward, back to a loop or to one of `exits`. Returns the id of the first. */
  private row(length: number, exits: string[], fields: string[], nesting: number): string {
    const { dice, edges } = this;
    const row = Array.from({ length }, () => {
      const node = this.node(`n${this.nodes.length}`, fields, nesting);
      this.nodes.push(node);
      if (node.kind !== 'fanout' && node.kind !== 'foreach') return { entry: node, exit: node };
      const join: NodeDocument = { id: `${node.id}_join`, kind: 'join' };
      this.nodes.push(join);
      for (const [place, { name: port }] of portsOf(node).entries()) {
        const own = fields.filter(
          (field, index) => node.kind === 'foreach' || STATE[field]?.merge || index % 2 === place,
        );
        edges.push({ from: node.id, port, to: this.row(dice.pick([1, 1, 2, 2, 3]), [join.id], own, nesting + 1) });
      }
      return { entry: node, exit: join };
    });
    for (const [place, { exit }] of row.entries()) {
      const later = [...row.slice(place + 1).map(({ entry }) => entry.id), dice.pick(exits)];
      const loops = row.slice(0, place).flatMap(({ entry }) => (entry.kind === 'loop' ? entry.id : []));
      for (const [index, { name: port, unwired }] of portsOf(exit, this.tools).entries()) {
        if (unwired && port !== 'exhausted' && dice.chance(port === 'partial' || this.theme === 'payments' ? 25 : 60))
          continue;
        // A loop to which only failures lead back is a retry loop.
        const onSuccess = place < length - 1 || this.theme === 'payments' ? 15 : 60;
        const goesBack = loops.length > 0 && dice.chance(index === 0 ? onSuccess : 60);
        const onward =
          port === 'exhausted' && exit.kind === 'loop' ? later.at(-1) : index === 0 ? later[0] : dice.pick(later);
        edges.push({ from: exit.id, port, to: goesBack ? dice.pick(loops) : (onward ?? '') });
      }
    }
    return row[0]?.entry.id ?? '';
  }

  private rule(id: string): Rule {
    const { dice } = this;
    const [at, extra] = dice.either<[Rule['at'], string[]]>(
      () => [{ tool: dice.pick(['pay', 'hold']) }, ['args.n == b', 'args.n > 0']],
      () => [{ node: dice.pick(this.nodes.slice(1)).id }, []],
      () => [{ end: true }, ["status == 'succeeded'", "status != 'unknown'"]],
    );
    return { id, at, when: dice.chance(80) ? this.condition(extra) : undefined, require: this.condition(extra) };
  }

  draw(length: number): GraphDocument {
    const { dice, nodes, edges, tools, subgraphs, level } = this;
    nodes.push({ id: 'start', kind: 'start' });
    const ends = ['succeeded' as const, dice.pick(OUTCOMES)].map(
      (outcome, place): NodeDocument => ({
        id: `end${place}`,
        kind: 'end',
        outcome,
        output: { b: 'b' },
        afterEffects: dice.chance(30),
      }),
    );
    edges.push({
      from: 'start',
      port: 'next',
      to: this.row(length, ['end0', 'end0', 'end1'], ['a', 'b', 'flag', 'word', 'total', 'total', 'log'], 0),
    });
    nodes.push(...ends);
    for (const node of nodes) if (node.kind === 'router') node.cases = [{ port: 'yes', when: this.condition() }];
    return {
      interlock: 1,
      name: 'Random',
      state: STATE,
      inputs: level > 0 ? ['a', 'b'] : dice.some(['a', 'b', 'flag', 'list'], 30),
      tools,
      nodes,
      edges,
      rules: Array.from({ length: level > 0 ? 1 : 4 }, (_, place) => this.rule(`rule${place}`)),
      subgraphs,
      ...(level > 0 && dice.chance(10) && { limits: { maxSteps: 3 } }),
    };
  }
}

/** Draws a valid graph whose values have ranges small enough to try exhaustively. */
export function randomGraph(dice: Dice, theme: Theme = 'anything'): { document: GraphDocument; plan: Plan } {
  for (;;) {
    const drawn: GraphDocument = JSON.parse(
      JSON.stringify(new Drawing(dice, 0, theme).draw(dice.pick([2, 3, 3, 4, 5]))),
    );
    const faults = compile(drawn).diagnostics.filter(({ code }) => code === 'racy-rule');
    const document = {
      ...drawn,
      rules: drawn.rules?.filter(
        (rule) => !faults.some(({ message }) => message.includes(`${nameOfRule(rule, drawn)}. `)),
      ),
    };
    const { plan } = compile(document);
    if (plan) return { document, plan };
  }
}
