import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, runScenario } from '@interlock/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { graphAt } from './path.ts';
import { renameQuota } from './quotas.ts';
import { renameEvent, renamePartOfEvent } from './rename-event.ts';
import { renameField } from './rename-field.ts';
import { renameNode, renamePortOf, renameRule } from './rename-graph-parts.ts';
import { renameSubgraph } from './rename-subgraph.ts';
import { renameTool } from './rename-tool.ts';
import { renameArgumentOf, renameResultOf } from './rename-tool-members.ts';
import { graphPaths } from './subgraphs.ts';
import { findNode, namesOf } from './subjects.ts';

const FIXTURES = join(import.meta.dirname, '../../../../fixtures/graphs');
const read = (file) => JSON.parse(readFileSync(join(FIXTURES, file), 'utf8'));
const transfer = read('transfer.json');

/** Lists every name in a document that can be renamed, with the function that renames it. */
function targetsOf(root) {
  return graphPaths(root).flatMap((path) => {
    const graph = graphAt(root, path);
    const each = (rename, names) => names.map((name) => ({ rename, path, name }));
    const renames = {
      node: renameNode,
      field: renameField,
      tool: renameTool,
      rule: renameRule,
      subgraph: renameSubgraph,
      event: renameEvent,
      quota: renameQuota,
    };
    return [
      ...Object.entries(renames).flatMap(([type, rename]) => each(rename, namesOf(graph, type))),
      ...graph.nodes.flatMap((node) =>
        each(
          renamePortOf(node.id),
          node.branches ?? (node.cases ?? node.intents ?? node.choices ?? []).map(({ port }) => port),
        ),
      ),
      ...Object.entries(graph.events ?? {}).flatMap(([name, { schema }]) =>
        each(renamePartOfEvent(name), Object.keys(schema?.properties ?? {})),
      ),
      ...Object.entries(graph.tools ?? {}).flatMap(([name, { input, output }]) => [
        ...each(renameArgumentOf(name), Object.keys(input?.properties ?? {})),
        ...each(renameResultOf(name), Object.keys(output?.properties ?? {})),
      ]),
    ];
  });
}

/** Collects the codes of a document's diagnostics and the failures of its scenarios. */
function health(document) {
  const { plan, diagnostics } = compile(document);
  const failures = plan && (document.scenarios ?? []).flatMap((scenario) => runScenario(plan, scenario).failures);
  // The `weak-description` warning depends on a tool's name, so a rename may change it.
  const codes = diagnostics.map(({ code }) => code).filter((code) => code !== 'weak-description');
  return { codes: codes.sort(), failures };
}

const files = readdirSync(FIXTURES, { recursive: true }).filter(
  (file) => file.endsWith('.json') && !/^invalid|expected\.json$/.test(file),
);

describe.each(files)('in %s', (file) => {
  const original = read(file);

  it('renaming everything leaves the scenarios passing, and renaming back restores it', () => {
    let document = original;
    for (const index of targetsOf(original).keys()) {
      const { rename, path, name } = targetsOf(document)[index];
      const renamed = rename(document, path, name, `renamed${index}`);
      expect(renamed).not.toEqual(document);
      expect(JSON.stringify(rename(renamed, path, `renamed${index}`, name))).toBe(JSON.stringify(document));
      document = renamed;
    }
    expect(health(document)).toEqual({ codes: health(original).codes, failures: [] });
  }, 60_000);

  it('any few renames leave the scenarios passing', () => {
    const { codes } = health(original);
    const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom('_', 'x', 'Ok')), { minLength: 1, maxLength: 6 });
    const property = fc.property(steps, (picks) => {
      const document = picks.reduce((before, [pick, affix], count) => {
        const targets = targetsOf(before);
        const { rename, path, name } = targets[pick % targets.length];
        // The new name contains the old one, which would trip up a plain search and replace.
        return rename(before, path, name, `${affix}${name}${count}`);
      }, original);
      expect(health(document)).toEqual({ codes, failures: [] });
    });
    fc.assert(property, { seed: 7, numRuns: 12 });
  }, 60_000);
});

it('renames a node in edges, rules, layout and scenarios, and leaves a port and a value of that name', () => {
  const graph = renameNode({ ...transfer, layout: { fraud: { x: 1, y: 2 } } }, [], 'fraud', 'score');
  expect(graph.edges).toContainEqual({ from: 'checks', port: 'fraud', to: 'score' });
  expect(graph.rules[1].require).toBe("passed('score.ok') && risk != 'fraud'");
  expect(graph.layout).toEqual({ score: { x: 1, y: 2 } });
  expect(Object.keys(graph.scenarios[1].replies)).toEqual(['parse', 'score', 'review']);
});

it('renames a field in texts, and leaves an argument and a word of that name', () => {
  const graph = renameField(transfer, [], 'amount', 'rupees');
  expect(findNode(graph, 'review').question).toBe('Approve ₹{{ rupees }} to {{ beneficiary }}?');
  expect(findNode(graph, 'parse').save.rupees).toBe('result.amount');
  expect(findNode(graph, 'execute').args.amount).toBe('rupees');
  expect(findNode(graph, 'extract').instructions).toMatch(/^Find the amount/);
});

it('keeps a renamed tool calling the same operation', () => {
  const { tools } = renameTool(transfer, [], 'execute_transfer', 'pay');
  expect(tools.pay.operation).toBe('execute_transfer');
});

it('renames an argument in the tools that must agree on it, and in no other', () => {
  const { tools } = renameArgumentOf('send_otp')(transfer, [], 'beneficiary', 'payee');
  expect(tools.verify_otp.requires).toEqual([{ tool: 'send_otp', same: ['payee'] }]);
  expect(tools.verify_otp.input.required).toEqual(['payee', 'code']);
  expect(tools.check_payee).toEqual(transfer.tools.check_payee);
});

it('follows a subgraph into the graphs that see it, and not past one that has its own', () => {
  const caller = {
    nodes: [{ id: 'ask', kind: 'specialist', instructions: '', tools: [{ graph: 'finder', bind: { query: "'a'" } }] }],
    edges: [],
  };
  const original = read('semantics/agent-as-tool.json');
  const subgraphs = { ...original.subgraphs, sibling: caller, apart: { ...caller, subgraphs: original.subgraphs } };
  const graph = renameSubgraph(
    renameField({ ...original, subgraphs }, ['finder'], 'query', 'words'),
    [],
    'finder',
    'seeker',
  );
  expect(graph.subgraphs.sibling.nodes[0].tools).toEqual([{ graph: 'seeker', bind: { words: "'a'" } }]);
  expect(graph.subgraphs.apart).toEqual(subgraphs.apart);
});

it('follows a scenario’s replies into a subgraph that a specialist runs', () => {
  const original = read('semantics/agent-as-tool.json');
  const nodes = [{ id: 'research', kind: 'specialist', instructions: '', tools: [{ graph: 'finder' }] }];
  const { scenarios } = renameNode({ ...original, nodes }, ['finder'], 'search', 'look_up');
  expect(Object.keys(scenarios[0].replies)).toEqual(['research/look_up']);
});

it('keeps x- keys', () => {
  const marked = (list) => list.map((entry) => ({ ...entry, 'x-note': 'route' }));
  const graph = renameNode(
    { ...transfer, nodes: marked(transfer.nodes), edges: marked(transfer.edges) },
    [],
    'route',
    'triage',
  );
  expect(new Set([...graph.nodes, ...graph.edges].map((entry) => entry['x-note']))).toEqual(new Set(['route']));
});
