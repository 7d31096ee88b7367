import type { GraphDocument, Kind, NodeDocument, ToolDocument } from '@interlock/shared';
import { listOf, mapValues, patch } from '../records.ts';
import type { Subject } from '../subjects.ts';
import { replaceRanges } from './rewrite.ts';
import { holesOf } from './syntax.ts';

/** Where an expression stands. */
export interface Site {
  subject: Subject;
  /** The tools whose arguments it sees as `args`. */
  args?: string[];
  /** The tools whose result it sees as `result`. */
  result?: string[];
}

type Change = (source: string, site: Site) => string;

interface Rewriter {
  expression: (source: string) => string;
  template: (text: string) => string;
  each: (sources: Record<string, string>) => Record<string, string>;
  seeing: (given: Omit<Site, 'subject'>) => Rewriter;
}

function rewriter(change: Change, site: Site): Rewriter {
  const expression = (source: string): string => change(source, site);
  return {
    expression,
    template: (text) =>
      replaceRanges(
        text,
        holesOf(text).map(({ start, end }) => ({ start, end, text: expression(text.slice(start, end)) })),
      ),
    each: (sources) => mapValues(sources, (source, key) => (key.startsWith('x-') ? source : expression(source))),
    seeing: (given) => rewriter(change, { ...site, ...given }),
  };
}

type InNode<K extends Kind> = (node: NodeDocument<K>, rewrite: Rewriter) => NodeDocument<K>;

const none = <Node>(node: Node): Node => node;

const IN_NODE: { [K in Kind]: InNode<K> } = {
  start: none,
  end: (node, { template, each }) => patch(node, { reply: template, output: each }),
  set: (node, { each }) => patch(node, { assign: each }),
  say: (node, { template }) => patch(node, { text: template }),
  router: (node, { expression }) =>
    patch(node, { cases: (cases) => cases.map((one) => patch(one, { when: expression })) }),
  classifier: (node, { expression }) => patch(node, { text: expression }),
  tool: (node, { each, seeing }) => patch(node, { args: each, save: seeing({ result: [node.tool] }).each }),
  specialist: (node, { template, each }) =>
    patch(node, {
      instructions: template,
      tools: (entries) => entries.map((entry) => (typeof entry === 'string' ? entry : patch(entry, { bind: each }))),
    }),
  subgraph: (node, { each }) => patch(node, { args: each, save: each }),
  interrupt: (node, { template }) => patch(node, { question: template }),
  loop: none,
  fanout: none,
  foreach: (node, { expression }) => patch(node, { items: expression }),
  join: none,
};

function inTool(tool: ToolDocument, name: string, change: Change): ToolDocument {
  const { expression, each } = rewriter(change, { subject: { type: 'tool', name }, args: [name], result: [name] });
  return patch(tool, {
    emptyWhen: expression,
    approvalWaivedWhen: expression,
    verify: (verify) => patch(verify, { args: each }),
  });
}

/** Changes every expression of one graph, those in texts included, and none of its subgraphs'. */
export function mapExpressions(graph: GraphDocument, change: Change): GraphDocument {
  return patch(graph, {
    nodes: (nodes) =>
      nodes.map((node) =>
        (IN_NODE[node.kind] as InNode<Kind>)(node, rewriter(change, { subject: { type: 'node', name: node.id } })),
      ),
    tools: (tools) => mapValues(tools, (tool, name) => inTool(tool, name, change)),
    rules: (rules) =>
      rules.map((rule) => {
        const { expression } = rewriter(change, {
          subject: { type: 'rule', name: rule.id },
          args: listOf(rule.at.tool),
        });
        return patch(rule, { when: expression, require: expression });
      }),
  });
}
