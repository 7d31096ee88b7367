import { readdirSync, readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { expect, test } from 'vitest';
import { compile } from '../compile/compile.ts';
import { exportJson } from './export-json.ts';
import { fingerprint } from './fingerprint.ts';
import { graphJsonSchema } from './json-schema.ts';
import { readDocument } from './read.ts';

const root = new URL('../../../../', import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, root), 'utf8'));
const files = ['fixtures/graphs', 'templates']
  .flatMap((folder) => readdirSync(new URL(folder, root), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.json') && !file.endsWith('expected.json'));

const validator = new Validator(graphJsonSchema(), '2020-12');
const verdicts = (document) => ({
  schema: validator.validate(document).valid,
  interlock: readDocument(document).graph !== undefined,
});

function transferWith(change) {
  const document = read('templates/transfer.json');
  change(document);
  return document;
}

test.each(files)('the JSON Schema agrees with Interlock on the shape of %s', (file) => {
  const valid = !file.endsWith('invalid-document.json');
  expect(verdicts(read(file))).toEqual({ schema: valid, interlock: valid });
});

test.each([
  ['no name', (graph) => delete graph.name],
  ['another version', (graph) => Object.assign(graph, { interlock: 2 })],
  ['an unknown key', (graph) => Object.assign(graph, { nodez: [] })],
  ['an unknown kind', (graph) => Object.assign(graph.nodes[0], { kind: 'begin' })],
  ["another kind's key", (graph) => Object.assign(graph.nodes[0], { max: 3 })],
  ['a space in an id', (graph) => Object.assign(graph.nodes[0], { id: 'a b' })],
  ['an inherited name', (graph) => Object.assign(graph.nodes[0], { id: 'constructor' })],
  ['a reserved field', (graph) => Object.assign(graph.state, { result: {} })],
  ['an unknown type', (graph) => Object.assign(graph.state.amount, { type: 'money' })],
  ['an unknown effect', (graph) => Object.assign(graph.tools.notify, { effect: 'delete' })],
  ['a timeout of 0', (graph) => Object.assign(graph.tools.notify, { timeoutMs: 0 })],
  ['a rule at two places', (graph) => Object.assign(graph.rules[0].at, { end: true })],
  ['a rule at no place', (graph) => Object.assign(graph.rules[0], { at: {} })],
  ['a bad subgraph', (graph) => Object.assign(graph, { subgraphs: { child: { interlock: 1 } } })],
])('both refuse %s', (_, change) => {
  expect(verdicts(transferWith(change))).toEqual({ schema: false, interlock: false });
});

test('both take keys that start with x-', () => {
  const document = transferWith((graph) => {
    for (const part of [graph, graph.nodes[1], graph.edges[0], graph.tools.notify, graph.rules[0].at])
      part['x-a'] = [1];
  });
  expect(verdicts(document)).toEqual({ schema: true, interlock: true });
});

test('a graph that names its $schema is the same graph, and keeps the key', () => {
  const plain = read('templates/transfer.json');
  const named = { $schema: './graph.schema.json', ...plain };
  expect(verdicts(named)).toEqual({ schema: true, interlock: true });
  expect(fingerprint(compile(named).plan)).toBe(fingerprint(compile(plain).plan));
  expect(JSON.parse(exportJson(named))).toEqual(named);
});
