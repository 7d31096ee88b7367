import { compile, createRecompiler } from '@interlock/engine';
import { type GraphDocument, hasErrors } from '@interlock/shared';
import { expect, test } from 'vitest';
import { approvalRules, type CommonRule, onceRules, orderRules, ruleFrom } from './common-rules.ts';
import type { Place } from './namespaces.ts';
import { isEnd, isStart } from './nodes.ts';
import { changeAt, graphAt } from './path.ts';

const files = import.meta.glob<GraphDocument>(
  ['../../../../templates/*.json', '../../../../fixtures/graphs/**/*.json'],
  {
    eager: true,
    import: 'default',
  },
);
const graphs = Object.entries(files).filter(([, graph]) => compile(graph).plan);

function placesIn(root: GraphDocument, path: string[] = []): Place[] {
  const inner = Object.keys(graphAt(root, path)?.subgraphs ?? {});
  return [{ root, path }, ...inner.flatMap((name) => placesIn(root, [...path, name]))];
}

const recompile = createRecompiler();

function compilesWith({ root, path }: Place, commons: CommonRule[]): boolean {
  const add = (graph: GraphDocument, common: CommonRule) => ({
    ...graph,
    rules: [...(graph.rules ?? []), ruleFrom(graph, common)],
  });
  return !hasErrors(recompile(changeAt(root, path, (graph) => commons.reduce(add, graph))).diagnostics);
}

test.each(graphs)('%s is offered exactly the rules that compile', (_, root) => {
  for (const place of placesIn(root)) {
    const { nodes, tools = {} } = graphAt(root, place.path) as GraphDocument;
    const steps = nodes.filter((node) => !isStart(node) && !isEnd(node)).map(({ id }) => id);
    const offers = [onceRules(place), approvalRules(place), ...steps.map((step) => orderRules(place, step))];
    for (const offered of offers) expect(compilesWith(place, offered)).toBe(true);

    const places = [
      ...Object.keys(tools).map((tool) => ({ tool })),
      ...nodes.filter((node) => !isStart(node)).map(({ id }) => ({ node: id })),
    ];
    const possible: CommonRule[] = [
      ...Object.keys(tools).map((tool) => ({ type: 'once' as const, tool })),
      ...steps.flatMap((step) =>
        places.filter((at) => at.node !== step).map((at) => ({ type: 'before' as const, step, at })),
      ),
    ];
    const offered = new Set(offers.flat().map((common) => JSON.stringify(common)));
    const withheld = possible.filter((common) => !offered.has(JSON.stringify(common)));
    expect(withheld.filter((common) => compilesWith(place, [common]))).toEqual([]);
  }
});

test('no order is offered between parallel branches', () => {
  const root = files['../../../../templates/transfer.json'];
  const places = orderRules({ root, path: [] }, 'fraud').map(({ at }) => at);
  expect(places).toContainEqual({ tool: 'execute_transfer' });
  expect(places).not.toContainEqual({ node: 'payee' });
  expect(places).toContainEqual({ node: 'checked' });
});
