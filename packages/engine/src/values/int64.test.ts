import { expect, test } from 'vitest';
import { drive, graph, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';
import { int64Paths } from './int64.ts';
import { valueFault } from './validate.ts';

const INT64 = { type: 'string', format: 'int64' };
const object = (properties) => ({ type: 'object', properties });

test.each([
  ['0', true],
  ['9223372036854775807', true],
  ['-9223372036854775808', true],
  ['9223372036854775808', false],
  ['-9223372036854775809', false],
  ...['', '007', '-0', '+1', '1.0', '1e3', ' 1', '1\n', '1,"admin":true', '١٢'].map((text) => [text, false]),
])('whether %j is an int64: %s', (text, isValid) => {
  expect(valueFault(INT64, text, 'id') === undefined).toBe(isValid);
});

test('int64 text is found wherever the schema describes it', () => {
  const byKind = (kind, id) => object({ kind: { const: kind }, id });
  const schema = {
    $defs: { Id: INT64 },
    ...object({
      name: TEXT,
      list: { type: 'array', prefixItems: [TEXT], items: { $ref: '#/$defs/Id' } },
      map: { additionalProperties: { allOf: [INT64] } },
      parties: { items: { oneOf: [byKind('account', { $ref: '#/$defs/Id' }), byKind('phone', TEXT)] } },
      none: { type: ['string', 'null'], format: 'int64' },
      id: INT64,
      next: { $ref: '#' },
    }),
  };
  const parties = ['phone', 'account'].map((kind) => ({ kind, id: '5' }));
  const value = { name: '1', list: ['2', '3'], map: { a: '4' }, parties, none: null, next: { id: '6' }, other: '7' };
  expect(int64Paths(schema, value)).toEqual([
    ['list', 1],
    ['map', 'a'],
    ['parties', 1, 'id'],
    ['next', 'id'],
  ]);
});

test('a small id that comes as a number is text in an input, an answer and a result', () => {
  const nodes = {
    ask: { kind: 'interrupt', question: 'To whom?', writes: ['to'] },
    look: { kind: 'tool', tool: 'look', args: { from: 'from', to: 'to' }, save: { found: 'result.id' } },
    done: { output: { found: 'found' } },
  };
  const document = graph(nodes, 'start.next>ask ask.approved>look ask.rejected>done look.ok>done', {
    state: { from: INT64, to: INT64, found: { ...INT64, default: '0' } },
    inputs: ['from'],
    tools: { look: tool('read', { input: object({ from: INT64, to: INT64 }), output: object({ id: INT64 }) }) },
  });
  const run = drive(document, { from: 1 });
  run.send({ type: 'answer', id: run.last('ask').id, answer: { port: 'approved', value: { to: 2 } } });
  expect(run.last('call')).toMatchObject({ args: { from: '1', to: '2' }, int64: [['from'], ['to']] });
  run.reply({ port: 'ok', value: { id: 3 } });
  expect(run.result().output).toEqual({ found: '3' });
});

test("and in a model's arguments and answer", () => {
  const tools = { look: tool('read', { input: object({ id: INT64 }) }) };
  const run = work(clerk({ tools: ['look'] }, { state: { reply: INT64 }, tools }));
  const [call] = run.asks({ tool: 'look', args: { id: 4 } });
  expect(call.args).toEqual({ id: '4' });
  run.ends(call);
  run.answers({ reply: 5 });
  expect(run.run.snapshot.status).toBe('succeeded');
});
