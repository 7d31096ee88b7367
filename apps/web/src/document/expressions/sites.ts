import type { GraphDocument, ToolDocument } from '@interlock/shared';
import { editingOf } from '../kinds.ts';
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

export interface Rewriter {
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
        editingOf(node.kind).expressions(node, rewriter(change, { subject: { type: 'node', name: node.id } })),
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
