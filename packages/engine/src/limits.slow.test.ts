import { describe, expect, test } from 'vitest';
import { drive, errorsOf, graph, INT, play, TEXT, tool } from '../test/graphs.ts';
import { compile, createRecompiler, parseJson, readDraft } from './index.ts';
import { standIn } from './simulate/stand-in.ts';

const times = (count, make = (index) => index) => Array.from({ length: count }, (_, index) => make(index));
const named = (count, make) => Object.fromEntries(times(count, (index) => [`n${index}`, make(index)]));
const empty = (more) => ({ ...graph({}, 'start.next>done'), ...more });
const takesX = { state: { x: {} }, inputs: ['x'] };
const giving = (value) => graph({ done: { output: { value } } }, 'start.next>done', takesX);
const failedWith = (text) => ({ status: 'failed', problem: { message: expect.stringContaining(text) } });

const NO_DUPLICATES = 'x.all(a, x.filter(b, b == a).size() == 1)';
const EXPRESSION_LIMIT = 'the limit of 25,000,000 units of work';

describe("an expression's work", () => {
  test('is enough to compare each of 2,000 ids with every other', () => {
    expect(play(giving(NO_DUPLICATES), { x: times(2000) }).output).toEqual({ value: true });
  });

  test.each([
    ['numbers', times(10_000)],
    ['texts', times(10_000, (id) => `ACC${id}`)],
  ])('is enough to look each of 10,000 %s up in a list of 10,000', (_, ids) => {
    const x = { wanted: [...ids, -1, '7', 0.5, null], known: [...ids, 0.5] };
    const { output } = play(giving('x.wanted.filter(id, !(id in x.known))'), { x });
    expect(output).toEqual({ value: [-1, '7', null] });
  });

  test('finds what was appended to a long list since the last look', () => {
    const state = { ids: { type: 'array', default: times(200), merge: 'append' }, before: { type: 'boolean' } };
    const nodes = {
      add: { kind: 'set', assign: { before: '500 in ids', ids: '[500]' } },
      done: { output: { value: '[before, 500 in ids, 7.0 in ids]' } },
    };
    expect(play(graph(nodes, 'start.next>add add.next>done', { state })).output).toEqual({
      value: [false, true, true],
    });
  });

  const MEGABYTE = 'The quick brown fox jumps over a lazy dog. '.repeat(24_000);

  test('is enough to match a list of words against a text of 1 MB', () => {
    const source = "x.matches('(?i)(error|failed|declined|timeout|rejected)')";
    expect(play(giving(source), { x: `${MEGABYTE}Declined` }).output).toEqual({ value: true });
  });

  test('is enough to look for each of 30 phrases in a text of 1 MB', () => {
    const source = `${JSON.stringify(times(30, (at) => `forbidden phrase ${at}.`))}.filter(p, x.lowerAscii().contains(p))`;
    const { output } = play(giving(source), { x: `${MEGABYTE}Forbidden phrase 7.` });
    expect(output).toEqual({ value: ['forbidden phrase 7.'] });
  });

  test.each([
    ['comprehensions', NO_DUPLICATES, times(20_000)],
    ['comprehensions, though || would pass over a failure', `${NO_DUPLICATES} || true`, times(20_000)],
    ['failures that are passed over', 'x.all(a, x.all(b, a / 0 > 0 || true))', times(1000)],
    ['in', 'x.all(a, a in x)', times(20_000, (id) => [id])],
    ['equality', 'x.all(a, x == x)', times(20_000)],
    ['a list that doubles', `size([x]${'.map(a, a + a)'.repeat(40)}[0])`, [1]],
    ['a text that doubles', `size([x]${'.map(a, a + a)'.repeat(40)}[0])`, 'a'],
    ['a result that repeats one value', `[x]${'.map(a, [a, a])'.repeat(40)}`, 'a'.repeat(1000)],
    ['join', "x.split('').join(x).size()", 'a'.repeat(50_000)],
    ['a search', "x.lastIndexOf(x.substring(0, 5000) + 'b')", 'a'.repeat(1_000_000)],
    ['a word that overlaps itself', `x.matches('[ab]${'ab'.repeat(400)}[cd]')`, 'ab'.repeat(100_000)],
    ['such a word in a group', `x.matches('(?i:${'a'.repeat(800)})[cd]')`, 'a'.repeat(200_000)],
    ['such a word after an escape', `x.matches(r'\\x61${'a'.repeat(800)}[cd]')`, 'a'.repeat(200_000)],
    ['a pattern', "x.matches('a[ab]{900}$')", 'ab'.repeat(100_000)],
  ])('is limited in %s', (_, source, x) => {
    expect(play(giving(source), { x })).toMatchObject(failedWith(EXPRESSION_LIMIT));
  });

  test.each([
    ['a rule', { approvalWaivedWhen: 'true' }, [{ id: 'distinct', at: { tool: 'pay' }, require: NO_DUPLICATES }]],
    ['a waiver', { approvalWaivedWhen: NO_DUPLICATES }, []],
  ])('in %s fails the run before the call, and breaks no rule that may have been proved', (_, keys, rules) => {
    const more = { ...takesX, tools: { pay: tool('irreversible', keys) }, rules };
    const document = graph({ pay: { kind: 'tool', tool: 'pay' } }, 'start.next>pay pay.ok>done', more);
    const run = play(document, { x: times(20_000) });
    expect(run).toMatchObject({ ...failedWith(EXPRESSION_LIMIT), brokenRules: [], calls: { pay: 0 } });
  });
});

describe("a run's work", () => {
  const looping = (body, port, more) =>
    graph(
      { rounds: { kind: 'loop', max: 1e9 }, body },
      `start.next>rounds rounds.again>body body.${port}>rounds rounds.exhausted>done`,
      { limits: { maxSteps: 1e9 }, ...more },
    );
  const costly = { state: { x: {}, fine: { type: 'boolean' } }, inputs: ['x'] };

  test.each([
    ['cheap nodes', 'true'],
    ['expressions that are each within their limit', NO_DUPLICATES],
  ])('is limited in a loop of %s', (_, fine) => {
    const run = play(looping({ kind: 'set', assign: { fine } }, 'next', costly), { x: times(1000) });
    expect(run).toMatchObject(failedWith('the limit of 50,000,000 units of work'));
  });

  test('is counted afresh after each wait', () => {
    const body = { kind: 'tool', tool: 'look', save: { fine: NO_DUPLICATES } };
    const run = drive(looping(body, 'ok', { ...costly, tools: { look: tool('read') } }), { x: times(2000) });
    for (let round = 0; round < 4; round++) run.reply({ port: 'ok', value: {} });
    expect(run.result()).toMatchObject({ status: 'running', calls: { look: 4 } });
  });

  test('pauses between the items of a large batch, and does not fail it', () => {
    const adding = { kind: 'set', assign: { total: 'item' } };
    const nodes = { each: { kind: 'foreach', items: 'x', as: 'item', maxItems: 10_000 }, all: { kind: 'join' } };
    const document = graph(
      { ...nodes, ...named(4, () => adding) },
      'start.next>each each.each>n0 n0.next>n1 n1.next>n2 n2.next>n3 n3.next>all all.ok>done',
      {
        state: { x: { type: 'array' }, item: INT, total: { ...INT, default: 0, merge: 'sum' } },
        inputs: ['x'],
        limits: { maxSteps: 100_000 },
      },
    );
    const run = drive(document, { x: times(10_000, () => 1) });
    expect(run.run.snapshot.status).toBe('running');
    while (run.run.snapshot.status === 'running') run.send({ type: 'tick' });
    expect(run.result()).toMatchObject({ status: 'succeeded', state: { total: 40_000 } });
  });

  test('that is used up on arguments does not lead on by the error port', () => {
    const input = { type: 'object', properties: { text: { ...TEXT, pattern: 'a[ab]{900}$' } } };
    const nodes = { look: { kind: 'tool', tool: 'look', args: { text: 'x' } } };
    const more = { ...takesX, tools: { look: tool('read', { input }) } };
    const run = play(graph(nodes, 'start.next>look look.ok>done look.error>done', more), { x: 'ab'.repeat(100_000) });
    expect(run).toMatchObject(failedWith('units of work'));
  });

  test('is limited over a whole scenario, which never waits', () => {
    const tools = { look: tool('read', { retry: { attempts: 1e9 } }) };
    const document = graph({ look: { kind: 'tool', tool: 'look' } }, 'start.next>look look.ok>done', { tools });
    expect(play(document, {}, { look: { port: 'error', transient: true } }).error).toContain('The scenario takes more');
  });

  test('does not go into a text without end', () => {
    const document = graph({ done: { reply: '{{ x }}'.repeat(1000) } }, 'start.next>done', takesX);
    expect(play(document, { x: 'a'.repeat(2000) }).status).toBe('succeeded');
    expect(play(document, { x: 'a'.repeat(2001) })).toMatchObject(failedWith('limit of 2,000,000 characters'));
  });
});

/** A document in which each of `levels` subgraphs uses the one below it `uses` times. */
function layered(levels, uses) {
  const using = (below) =>
    graph(
      named(uses, () => ({ kind: 'subgraph', graph: below })),
      `start.next>n0 ${times(uses, (at) => `n${at}.succeeded>${at + 1 < uses ? `n${at + 1}` : 'done'}`).join(' ')}`,
    );
  const subgraphs = named(levels, (level) => (level === 0 ? empty() : using(`n${level - 1}`)));
  return { ...using(`n${levels - 1}`), subgraphs };
}

describe('a document', () => {
  const doubling = named(30, (at) => (at === 0 ? INT : { allOf: times(2, () => ({ $ref: `#/$defs/n${at - 1}` })) }));
  const intents = times(300, (at) => ({
    port: `n${at}`,
    examples: times(10, () => 'where is the card that I ordered'),
  }));
  const classifying = graph(
    { sort: { kind: 'classifier', text: "'hello'", intents } },
    `start.next>sort ${intents.map(({ port }) => `sort.${port}>done`).join(' ')}`,
  );
  const everyRuleOnEveryTool = empty({
    tools: named(300, () => tool('read')),
    rules: times(300, (at) => ({
      id: `n${at}`,
      at: { tool: times(300, (to) => `n${to}`) },
      require: `args.amount > 0 // ${'.'.repeat(50)}`,
    })),
  });

  test.each([
    ['subgraphs that multiply', layered(24, 2), 'limit of 50,000 nodes and rules'],
    ['subgraphs in a long chain', layered(1000, 1), '64 levels deep'],
    [
      'a $ref that multiplies',
      empty({ state: { x: { $defs: doubling, $ref: '#/$defs/n29', default: 1 } } }),
      'limit of 10,000 parts',
    ],
    ['a million edges', empty({ edges: Array(1_000_000).fill({}) }), 'limit of 300,000 values'],
    ['very many fields', empty({ state: named(20_001, () => ({})) }), 'limit of 20,000 members'],
    ['a huge classifier', classifying, 'past the limit on their size'],
    ['every rule on every tool', everyRuleOnEveryTool, 'limit of 100,000,000 units of work'],
    ['a type that doubles', giving(`[1]${'.map(a, {a: a})'.repeat(40)}`), 'At most 8 maps'],
    ['a huge expression', giving(`'${'a'.repeat(100_000)}'`), 'limit of 100,000 characters'],
  ])('with %s is refused by name', (_, document, limit) => {
    expect(errorsOf(document).map(({ message }) => message)).toEqual([expect.stringContaining(limit)]);
  });

  test('may have a classifier of 77 intents with 20 examples each', () => {
    const some = intents
      .slice(0, 77)
      .map(({ port, examples }) => ({ port, examples: times(20, () => examples[0].repeat(2)) }));
    const edges = `start.next>sort ${some.map(({ port }) => `sort.${port}>done`).join(' ')}`;
    expect(errorsOf(graph({ sort: { kind: 'classifier', text: "'hello'", intents: some } }, edges))).toEqual([]);
  });

  test('may use subgraphs within subgraphs many times', () => {
    expect(play(layered(3, 10)).status).toBe('succeeded');
  });

  test('may have 5,000 nodes with expressions of their own', () => {
    const nodes = named(4998, (at) => ({ kind: 'set', assign: { a: `a + b * ${at}`, b: `b > ${at} ? a : b` } }));
    const edges = times(4998, (at) => `n${at}.next>${at < 4997 ? `n${at + 1}` : 'done'}`).join(' ');
    const state = { a: { ...INT, default: 0 }, b: { ...INT, default: 0 } };
    expect(errorsOf(graph(nodes, `start.next>n0 ${edges}`, { state }))).toEqual([]);
  });

  test('is refused by an editor too, which has compiled its expressions before', () => {
    const recompile = createRecompiler();
    const rules = times(120, (at) => ({
      id: `n${at}`,
      at: { end: true },
      require: `${at} >= 0 // ${'.'.repeat(95_000)}`,
    }));
    const half = empty({ rules: rules.slice(0, 60) });
    expect(recompile(half).plan).toBeDefined();
    expect(recompile({ ...half, rules }).diagnostics).toEqual(compile({ ...half, rules }).diagnostics);
    expect(compile({ ...half, rules }).plan).toBeUndefined();
  });

  test('with a flood of flaws gets the first hundred, and is no draft', () => {
    const { document, diagnostics } = readDraft(empty({ edges: Array(200_000).fill({}) }));
    expect(document).toBeUndefined();
    expect(diagnostics).toHaveLength(100);
    expect(diagnostics[0].message).toBe('Edge 1, from: This is missing; add it.');
  });

  test('that is large may have keys of its own everywhere', () => {
    expect(errorsOf(empty({ notes: times(3000, () => ({ text: '', x: 0, y: 0, 'x-colour': 'red' })) }))).toEqual([]);
  });

  test('with a flood of errors gets the first hundred, and is told of the rest', () => {
    const errors = errorsOf(empty({ edges: times(5000, (at) => ({ from: `n${at}`, port: 'next', to: 'done' })) }));
    expect(errors).toHaveLength(101);
    expect(errors.at(-1).message).toContain('more errors than the limit of 100');
  });

  test('with a flood of one warning still gets the others', () => {
    const { plan, diagnostics } = compile(empty({ state: named(1500, () => INT), tools: { look: tool('read') } }));
    expect(plan).toBeDefined();
    expect(diagnostics.map(({ code }) => code)).toEqual([...Array(1000).fill('unused-field'), 'unused-tool']);
  });
});

test.each(
  [
    [`[${'0,'.repeat(1_000_000)}0]`, 'limit of 1,000,000 values'],
    [JSON.stringify(named(100_001, () => 0)), 'limit of 100,000 members'],
  ].map(([text, limit]) => [limit, text]),
)('a JSON text past the %s is not read', (limit, text) => {
  expect(parseJson(text)).toEqual({
    diagnostics: [expect.objectContaining({ message: expect.stringContaining(limit) })],
  });
});

test('a stand-in for lists of lists stays small', () => {
  const schema = times(8).reduce((items) => ({ type: 'array', minItems: 4000, items }), INT);
  expect(JSON.stringify(standIn(schema)).length).toBeLessThan(200_000);
});
