import { type GraphDocument, type Kind, type NodeDocument, period, readDurationSource } from '@interlock/shared';

const SHAPES: Partial<Record<Kind, [string, string]>> = {
  start: ['([', '])'],
  end: ['([', '])'],
  router: ['{', '}'],
  classifier: ['{', '}'],
  interrupt: ['[/', '/]'],
  delay: ['(', ')'],
  receive: ['>', ']'],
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

/** What a node waits for, where its label alone would hide a part of the policy. */
function waitOf(node: NodeDocument): string | undefined {
  if (node.kind === 'receive') return `${node.event}, up to ${period(node.timeoutMs)}`;
  if (node.kind === 'interrupt' && (node.quorum ?? 1) > 1) return `${node.quorum} approvers`;
  if (node.kind !== 'delay') return undefined;
  const ms = readDurationSource(node.for ?? '');
  return ms === undefined ? (node.for ?? `until ${node.until}`) : period(ms);
}

function lines(graph: GraphDocument, prefix: string): string[] {
  // The prefix keeps ids such as `end` from being read as Mermaid's own words.
  const id = (name: string): string => `${prefix}_${name.replace(/\W/g, '_')}`;
  return [
    ...graph.nodes.map((node) => {
      const [open, close] = SHAPES[node.kind] ?? ['[', ']'];
      return `${id(node.id)}${open}${quoted([node.label || node.id, waitOf(node)].filter(Boolean).join(' · '))}${close}`;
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
