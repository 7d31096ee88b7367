import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile, exportService, exportTypes } from '@interlock/engine';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const project = mkdtempSync(join(tmpdir(), 'interlock-types-'));
afterAll(() => rmSync(project, { recursive: true }));

const NASTY = `"it's" \\' */ export const leak = 1; /* \`$\{x}\`\n// @ts-nocheck\u2028\u202e </script>`;
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const tool = (input, output, more = {}) => ({ effect: 'read', connection: 'c', input, output, ...more });
const text = { type: 'string' };
const ending = {
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'end', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'end' }],
};

const awkward = {
  interlock: 1,
  name: NASTY,
  state: {
    class: { type: 'string', enum: [NASTY, 'b'], description: NASTY },
    count: { type: 'integer', default: 1 },
    tree: {
      ...object({ name: text, children: { type: 'array', items: { $ref: '#' } } }, ['name']),
      default: { name: '' },
    },
  },
  inputs: ['class', 'count', 'tree'],
  events: { paid: { schema: object({ amount: { type: 'integer' } }) } },
  tools: {
    new: tool(object({ [NASTY]: text, 'a-b': { type: ['integer', 'null'] } }), object({ delete: { const: NASTY } }), {
      description: NASTY,
      example: { delete: NASTY },
    }),
    '1st': tool({}, {}, { effect: 'write' }),
    default: tool(
      { ...object({ id: { $ref: '#/$defs/a~1b' } }), $defs: { 'a/b': { anyOf: [text, { type: 'integer' }] } } },
      { type: 'object', additionalProperties: { type: 'boolean' } },
      { example: { wrong: 1 } },
    ),
  },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'pick', kind: 'router', cases: [{ port: 'many', when: 'count > 1' }] },
    {
      id: 'a',
      kind: 'end',
      outcome: 'succeeded',
      output: { [NASTY]: 'class', total: 'count * 2', all: '[tree.name]' },
    },
    { id: 'b', kind: 'end', outcome: 'refused', output: { total: 'count', name: 'tree.name' } },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'pick' },
    { from: 'pick', port: 'many', to: 'a' },
    { from: 'pick', port: 'otherwise', to: 'b' },
  ],
  subgraphs: { child: { interlock: 1, name: 'Child', tools: { inner: tool({}, text) }, ...ending } },
};

const documents = {
  awkward,
  bare: { interlock: 1, name: '', ...ending },
  ...Object.fromEntries(
    readdirSync(join(root, 'templates')).map((file) => [
      file.replace('.json', ''),
      JSON.parse(readFileSync(join(root, 'templates', file), 'utf8')),
    ]),
  ),
};

const PRELUDE = `
import { createRuntime, empty, type Config, type Runtime, type RuntimeOptions } from 'interlock';
import type { Graph, Tools } from './transfer.js';
import type * as awkward from './awkward.js';
declare const tools: Tools, odd: awkward.Tools, config: Config, options: RuntimeOptions;
const transfer = await createRuntime<Graph>({ tools }).load({});
const strange = await createRuntime<awkward.Graph>({ tools: odd }).load({});
const { output } = await strange.run({ class: 'b' });
const nasty = ${JSON.stringify(NASTY)};
`;
const withTool = (source) => `createRuntime<Graph>({ tools: { ...tools, ${source} } })`;
const withOdd = (source) => `createRuntime<awkward.Graph>({ tools: { ...odd, ${source} } })`;

const sending = (source) => `createRuntime<awkward.Graph>({ tools: odd }).send({ key: 'k', id: 'i', ${source} })`;

const RIGHT = [
  sending("name: 'paid', value: { amount: 1 }"),
  withTool('execute_transfer: async ({ amount }, { key }) => ({ reference: amount.toFixed() + key })'),
  withTool("fraud_score: ({ amount }) => (amount > 1 ? { risk: 'high' } : empty()), async notify() {}"),
  withOdd("new: (args) => (args[nasty].length > (args['a-b'] ?? 0) ? { delete: nasty } : empty()), '1st': () => {}"),
  withOdd("default: ({ id }) => ({ [id satisfies string | number]: true }), inner: () => 'text'"),
  'createRuntime<Graph>({ config, tools: { notify: ({ text }) => void text.length } })',
  "(await transfer.run({ message: 'Hi' })).output?.reference satisfies string | undefined",
  "(await createRuntime<Graph>({ tools }).answer('r', 'i', { port: 'approved' })).output?.reference.length",
  "strange.run({ class: nasty, count: 2, tree: { name: 'a', children: [{ name: 'b' }] } })",
  'output && ([output.total, output.all, output[nasty]] satisfies [number, string[] | undefined, string | undefined])',
  "(await createRuntime<Graph & awkward.Graph>({ tools: { ...tools, ...odd } }).load<Graph>({})).run({ message: '' })",
  'createRuntime({ tools: { any: (args, { key }) => [args.whatever, key] } }) satisfies Runtime',
  '[createRuntime(), createRuntime(options)] satisfies Runtime[] satisfies ReturnType<typeof createRuntime>[]',
];

const WRONG = [
  [sending("name: 'paid', value: { amount: '1' }"), "'string' is not assignable to type 'number'"],
  [sending("name: 'payd', value: { amount: 1 }"), '"payd"'],
  [withTool("check_balance: () => ({ balance: '1' })"), "'string' is not assignable to type 'number'"],
  [withTool('check_balance: async () => {}'), "'void' is not assignable"],
  [withTool("fraud_score: () => ({ risk: 'medium' })"), '"medium"'],
  [withTool('notify: ({ message }) => void message'), "'message' does not exist"],
  [withTool('notfy: () => {}'), "'notfy' does not exist"],
  ['createRuntime<Graph>({ tools: { notify: () => {} } })', 'missing the following properties'],
  ['createRuntime<Graph>({ config, tools: { check_payee: () => ({ known: 1 }) } })', "type 'boolean'"],
  ['transfer.run({})', "'message' is missing"],
  ['transfer.run({ message: 5 })', "'number' is not assignable to type 'string'"],
  ["transfer.run({ message: '', amount: 5 })", "'amount' does not exist"],
  ["(await transfer.run({ message: '' })).output?.receipt", "'receipt' does not exist"],
  ["strange.run({ class: 'c' })", `'"c"' is not assignable`],
  ["strange.run({ class: 'b', tree: { name: 'a', children: [{ name: 1 }] } })", "'number' is not assignable"],
  ['output?.name.length', "possibly 'undefined'"],
  [withOdd('default: ({ id }) => ({ [id.length]: true })'), "'length' does not exist"],
  [withOdd('inner: () => 1'), "'number' is not assignable"],
  ["(await import('./awkward.js')).leak", "'leak' does not exist"],
];

let program: ts.Program;
beforeAll(() => {
  const sources = [
    ...Object.entries(documents).flatMap(([name, document]) => {
      const { plan, diagnostics } = compile(document);
      if (!plan) throw new Error(JSON.stringify(diagnostics));
      return [
        [name, exportTypes(plan)],
        [`${name}-service`, exportService(plan, { graph: NASTY, types: `./${name}.js` })],
      ];
    }),
    ...RIGHT.map((use, index) => [`right-${index}`, PRELUDE + use]),
    ...WRONG.map(([use], index) => [`wrong-${index}`, PRELUDE + use]),
  ];
  for (const [name, source] of sources) writeFileSync(join(project, `${name}.ts`), source);
  const { compilerOptions } = JSON.parse(readFileSync(join(root, 'tsconfig.base.json'), 'utf8'));
  program = ts.createProgram(
    sources.map(([name]) => join(project, `${name}.ts`)),
    {
      ...ts.convertCompilerOptionsFromJson(compilerOptions, root).options,
      paths: { interlock: [join(root, 'packages/interlock/src/index.ts')] },
      types: ['node'],
      typeRoots: [join(root, 'node_modules/@types')],
    },
  );
}, 300_000);

function errorsIn(name) {
  const file = program.getSourceFile(join(project, `${name}.ts`));
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(({ messageText }) =>
    ts.flattenDiagnosticMessageText(messageText, '\n'),
  );
}

test.each(Object.keys(documents))('the types of %s compile, and its code to paste compiles against them', (name) => {
  expect([...errorsIn(name), ...errorsIn(`${name}-service`)]).toEqual([]);
});

test.each([...RIGHT.entries()])('right use %i compiles: %s', (index) => {
  expect(errorsIn(`right-${index}`)).toEqual([]);
});

test.each(WRONG.map((wrong, index) => [index, ...wrong]))('wrong use %i is a type error: %s', (index, _, cause) => {
  expect(errorsIn(`wrong-${index}`)).toEqual([expect.stringContaining(cause)]);
});

test("a graph's text adds no statement, directive or unseen character to the code", () => {
  const statements = (name) => program.getSourceFile(join(project, `${name}.ts`)).statements.length;
  expect(statements('awkward-service')).toBe(statements('bare-service'));
  for (const name of ['awkward', 'awkward-service']) {
    expect(readFileSync(join(project, `${name}.ts`), 'utf8')).not.toMatch(/[\u2028\u202e]|^\s*\/\/ @ts-/m);
  }
});
