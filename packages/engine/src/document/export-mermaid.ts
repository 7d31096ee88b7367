import type { GraphDocument, Kind } from '@interlock/shared';

const SHAPES: Partial<Record<Kind, [string, string]>> = {
  start: ['([', '])'],
  end: ['([', '])'],
  router: ['{', '}'],
  classifier: ['{', '}'],
  interrupt: ['[/', '/]'],
  subgraph: ['[[', ']]'],
  fanout: ['{{', '}}'],
  foreach: ['{{', '}}'],
  join: ['{{', '}}'],
};

/** Every character that Mermaid, Markdown or HTML could act on becomes an entity. */
function quoted(text: string): string {
  const escaped = text.replace(/\s+/g, ' ').replace(/[!-+/:->@[-`{-~]/g, (mark) => `#${mark.charCodeAt(0)};`);
  return `"${escaped.replace(/(?<=[a-z\d])#95;(?=[a-z\d])/gi, '_') || ' '}"`;
}

function lines(graph: GraphDocument, prefix: string): string[] {
  // The prefix keeps ids such as `end` from being read as Mermaid's own words.
  const id = (name: string): string => `${prefix}_${name.replace(/\W/g, '_')}`;
  return [
    ...graph.nodes.map((node) => {
      const [open, close] = SHAPES[node.kind] ?? ['[', ']'];
      return `${id(node.id)}${open}${quoted(node.label || node.id)}${close}`;
    }),
    ...graph.edges.map(
      ({ from, port, to }) => `${id(from)} -->${port === 'next' ? '' : `|${quoted(port)}|`} ${id(to)}`,
    ),
    ...Object.entries(graph.subgraphs ?? {}).flatMap(([name, subgraph], index) => [
      `subgraph ${prefix}s${index}[${quoted(subgraph.name || name)}]`,
      ...lines(subgraph, `${prefix}s${index}`),
      'end',
    ]),
  ].map((line) => `  ${line}`);
}

export function exportMermaid(document: GraphDocument): string {
  return ['flowchart TD', ...lines(document, 'n'), ''].join('\n');
}
