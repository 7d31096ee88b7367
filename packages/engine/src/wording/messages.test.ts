import { readdirSync, readFileSync } from 'node:fs';
import type { GraphDocument, Json } from '@interlock/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../compile/compile.ts';

const folder = new URL('../../../../templates/', import.meta.url);

/** Gives every node an id that says nothing, such as `node_4`, so that one in a message is easy to see. */
function withBareIds(graph: GraphDocument): GraphDocument {
  const ids = new Map(graph.nodes.map(({ id }, index) => [id, `node_${index}`]));
  const bare = (id: string): string => ids.get(id) ?? id;
  return {
    ...graph,
    ...(graph.start && { start: bare(graph.start) }),
    nodes: graph.nodes.map((node) => ({ ...node, label: node.label ?? `Step ${node.kind}`, id: bare(node.id) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: bare(edge.from), to: bare(edge.to) })),
  };
}

const graphs = readdirSync(folder).flatMap((file) => {
  const {
    scenarios: _,
    layout: __,
    ...graph
  } = JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as GraphDocument;
  return [graph, withBareIds(graph)];
});

type Holder = Record<string, Json | undefined>;

function slotsOf(value: unknown): [Holder, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[value as Holder, key], ...slotsOf(part)]);
}

/** What a slip may leave in a setting's place. None looks like an id, since a message may quote what was typed. */
const SLIPS = [undefined, '', 'missing', 'missing > 3', '1 +', '{{ missing }}', -1, 0.5, true, null, [], {}];

/** Few slips remove an edge, so one that does is not left to chance. */
const first = graphs[0] as GraphDocument;
const withoutAnEdge: [GraphDocument, number, undefined] = [
  first,
  slotsOf(first).findIndex(([holder]) => Object.is(holder, first.edges)),
  undefined,
];

const FOR_PROGRAMS = [
  /\bnode_\d/,
  /\b(nodes|edges|rules|cases|tools|state|subgraphs|intents)(\[\d|\.\w)/,
  /\b(Node|Tool|Rule|Field|node|rule) "/,
  /undefined|\[object|Invalid (input|option|key)|Too (small|big)|Unrecognized|no such overload|\bdyn\b/,
];

test('no message about a broken graph shows an id, a path or a library’s own words', { timeout: 60_000 }, () => {
  const codes = new Set<string>();
  fc.assert(
    fc.property(fc.constantFrom(...graphs), fc.noBias(fc.nat()), fc.constantFrom(...SLIPS), (graph, at, slip) => {
      const broken = structuredClone(graph);
      const slots = slotsOf(broken);
      const [holder, key] = slots[at % slots.length] ?? [{}, ''];
      if (slip === undefined && Array.isArray(holder)) holder.splice(Number(key), 1);
      else holder[key] = slip;
      for (const { code, message } of compile(JSON.parse(JSON.stringify(broken))).diagnostics) {
        codes.add(code);
        for (const pattern of FOR_PROGRAMS) expect(message).not.toMatch(pattern);
      }
    }),
    { seed: 1, numRuns: 400, examples: [withoutAnEdge] },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining(['invalid-document', 'unknown-reference', 'bad-expression', 'unwired-port']),
  );
});
